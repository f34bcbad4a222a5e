package snakefx.content;

import snakefx.common.IdentifiedEnum;
import snakefx.life.Pattern;
import snakefx.life.format.PatternReader;

/** The well-known patterns of the Life sandbox. Their names and descriptions are in the resource bundle. */
public enum LibraryPattern implements IdentifiedEnum {
    GLIDER(Kind.SPACESHIP, "Richard Guy", "bo$2bo$3o"),
    LIGHTWEIGHT_SPACESHIP(Kind.SPACESHIP, "John Conway", "o2bo$4bo$o3bo$b4o"),
    MIDDLEWEIGHT_SPACESHIP(Kind.SPACESHIP, "John Conway", "2bo$o3bo$5bo$o4bo$b5o"),
    HEAVYWEIGHT_SPACESHIP(Kind.SPACESHIP, "John Conway", "2b2o$o4bo$6bo$o5bo$b6o"),
    LOAFER(Kind.SPACESHIP, "Josh Ball", "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o"),
    COPPERHEAD(Kind.SPACESHIP, "zdr", "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o"),

    BLINKER(Kind.OSCILLATOR, "John Conway", "3o"),
    TOAD(Kind.OSCILLATOR, "Simon Norton", "b3o$3o"),
    BEACON(Kind.OSCILLATOR, "John Conway", "2o$2o$2b2o$2b2o"),
    PULSAR(
            Kind.OSCILLATOR,
            "John Conway",
            "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o"),
    FIGURE_EIGHT(Kind.OSCILLATOR, "Simon Norton", "3o$3o$3o$3b3o$3b3o$3b3o"),
    PENTADECATHLON(Kind.OSCILLATOR, "John Conway", "2bo4bo$2ob4ob2o$2bo4bo"),

    GLIDER_GUN(
            Kind.GROWTH,
            "Bill Gosper",
            "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o"),
    SIMKIN_GUN(
            Kind.GROWTH,
            "Michael Simkin",
            "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo"),
    PUFFER_TRAIN(Kind.GROWTH, "Bill Gosper", "3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o"),
    TEN_CELLS(Kind.GROWTH, "Paul Callahan", "6bo$4bob2o$4bobo$4bo$2bo$obo"),
    FIVE_BY_FIVE(Kind.GROWTH, "Paul Callahan", "3obo$o$3b2o$b2obo$obobo"),
    ONE_ROW(Kind.GROWTH, "Paul Callahan", "8ob5o3b3o6b7ob5o"),

    B_HEPTOMINO(Kind.LONG_LIVED, "John Conway", "ob2o$3o$bo"),
    PI_HEPTOMINO(Kind.LONG_LIVED, "Charles Corderman", "3o$obo$obo"),
    R_PENTOMINO(Kind.LONG_LIVED, "John Conway", "b2o$2o$bo"),
    ACORN(Kind.LONG_LIVED, "Charles Corderman", "bo$3bo$2o2b3o"),
    RABBITS(Kind.LONG_LIVED, "Andrew Trevorrow", "o3b3o$3o2bo$bo"),
    BUNNIES(Kind.LONG_LIVED, "Robert Wainwright", "o5bo$2bo3bo$2bo2bobo$bobo"),

    BLOCK(Kind.STILL_LIFE, "John Conway", "2o$2o"),
    BEEHIVE(Kind.STILL_LIFE, "Conway et al.", "b2o$o2bo$b2o"),
    LOAF(Kind.STILL_LIFE, "Conway et al.", "b2o$o2bo$bobo$2bo"),
    BOAT(Kind.STILL_LIFE, "Conway et al.", "2o$obo$bo"),
    POND(Kind.STILL_LIFE, "Conway et al.", "b2o$o2bo$o2bo$b2o"),
    EATER(Kind.STILL_LIFE, "Bill Gosper", "2o$obo$2bo$2b2o");

    /** What a pattern does. Each kind has equally many patterns, which make one row of the library. */
    public enum Kind implements IdentifiedEnum {
        SPACESHIP,
        OSCILLATOR,
        GROWTH,
        LONG_LIVED,
        STILL_LIFE
    }

    private final Kind kind;
    private final String discoverer;
    private final String rle;

    LibraryPattern(Kind kind, String discoverer, String rle) {
        this.kind = kind;
        this.discoverer = discoverer;
        this.rle = rle;
    }

    public Kind kind() {
        return kind;
    }

    public String discoverer() {
        return discoverer;
    }

    public Pattern pattern() {
        return PatternReader.parse(rle);
    }
}
