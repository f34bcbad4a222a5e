package snakefx.content;

import snakefx.common.Identified;
import snakefx.life.Cells;
import snakefx.life.format.PatternReader;

/** The well-known patterns of the picker. Their names and discoverers are in the resource bundle. */
public enum LibraryPattern implements Identified {
    GLIDER("glider", "bo$2bo$3o"),
    LIGHTWEIGHT_SPACESHIP("lightweight-spaceship", "o2bo$4bo$o3bo$b4o"),
    HEAVYWEIGHT_SPACESHIP("heavyweight-spaceship", "2b2o$o4bo$6bo$o5bo$b6o"),
    BEACON("beacon", "2o$2o$2b2o$2b2o"),
    TOAD("toad", "b3o$3o"),
    PULSAR(
            "pulsar",
            "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o"),
    PENTADECATHLON("pentadecathlon", "2bo4bo$2ob4ob2o$2bo4bo"),
    FIGURE_EIGHT("figure-eight", "3o$3o$3o$3b3o$3b3o$3b3o"),
    GLIDER_GUN(
            "glider-gun",
            "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o"),
    R_PENTOMINO("r-pentomino", "b2o$2o$bo"),
    ACORN("acorn", "bo$3bo$2o2b3o"),
    RABBITS("rabbits", "o3b3o$3o2bo$bo");

    private final String id;
    private final String rle;

    LibraryPattern(String id, String rle) {
        this.id = id;
        this.rle = rle;
    }

    @Override
    public String id() {
        return id;
    }

    public Cells cells() {
        return PatternReader.parse(rle).cells();
    }
}
