package snakefx.life;

import java.util.stream.Stream;

/** Recognises the glider, in any phase and any direction. */
public final class Glider {
    private static final int POPULATION = 5;
    private static final int PERIOD = 4;

    private Glider() {}

    /** Returns whether a pattern is one glider under Conway's rule, and nothing else. */
    public static boolean matches(Pattern pattern) {
        Cells cells = pattern.cells();
        if (!pattern.rule().isConway() || cells.population() != POPULATION) {
            return false;
        }
        var universe = new TileUniverse(new Pattern(Rule.CONWAY, 0, cells));
        universe.advance(PERIOD);
        Cells later = universe.snapshot().cells();
        return Stream.of(-1, 1).anyMatch(dx -> later.equals(moved(cells, dx, -1)) || later.equals(moved(cells, dx, 1)));
    }

    private static Cells moved(Cells cells, int dx, int dy) {
        var moved = new Cells.Builder(World.PLANE);
        cells.forEachRun((x, y, length) -> moved.add(x + dx, y + dy, length));
        return moved.build();
    }
}
