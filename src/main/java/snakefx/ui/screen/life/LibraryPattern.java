package snakefx.ui.screen.life;

import snakefx.life.Cells;
import snakefx.life.format.PatternReader;

/** The well-known patterns of the picker. Their names and discoverers are in the resource bundle. */
enum LibraryPattern {
    GLIDER("bo$2bo$3o"),
    LIGHTWEIGHT_SPACESHIP("o2bo$4bo$o3bo$b4o"),
    HEAVYWEIGHT_SPACESHIP("2b2o$o4bo$6bo$o5bo$b6o"),
    BEACON("2o$2o$2b2o$2b2o"),
    TOAD("b3o$3o"),
    PULSAR("2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o"),
    PENTADECATHLON("2bo4bo$2ob4ob2o$2bo4bo"),
    FIGURE_EIGHT("3o$3o$3o$3b3o$3b3o$3b3o"),
    GLIDER_GUN("24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o"),
    R_PENTOMINO("b2o$2o$bo"),
    ACORN("bo$3bo$2o2b3o"),
    RABBITS("o3b3o$3o2bo$bo");

    private final String rle;

    LibraryPattern(String rle) {
        this.rle = rle;
    }

    Cells cells() {
        return PatternReader.parse(rle).cells();
    }
}
