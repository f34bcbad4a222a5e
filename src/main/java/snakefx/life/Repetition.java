package snakefx.life;

import java.math.BigInteger;
import java.util.Optional;

/** A pattern comes back after {@code period} generations, moved by an offset. A still life has the period 1. */
public record Repetition(long period, long dx, long dy) {
    private static final Repetition STILL = new Repetition(1, 0, 0);

    /** A search may compute this many generations of one tile, which takes a few milliseconds. */
    private static final int MOST_WORK = 8192;

    /** Returns whether a pattern is small enough for {@link #find} to look at. */
    public static boolean canSearch(Pattern pattern) {
        return pattern.cells().tileCount() <= MOST_WORK / 4.0 && TileUniverse.canRun(pattern.cells());
    }

    /** Runs a copy of a pattern for a while, to see whether the pattern comes back. */
    public static Optional<Repetition> find(Pattern pattern) {
        Cells first = pattern.cells().unpacked();
        if (first.isEmpty()) {
            return Optional.of(STILL);
        }
        BigInteger population = first.population();
        Bounds box = first.boundingBox().orElseThrow();
        World world = pattern.rule().world();
        var universe = new TileUniverse(new Pattern(pattern.rule(), 0, first));
        for (double work = 0; work < MOST_WORK; ) {
            universe.advance(1);
            Cells later = universe.snapshot().cells().unpacked();
            work += later.tileCount() + 4;
            if (later.population().equals(population)) {
                Bounds laterBox = later.boundingBox().orElseThrow();
                long dx = laterBox.left() - box.left();
                long dy = laterBox.top() - box.top();
                boolean mayRepeat = laterBox.equals(world.isUnbounded() ? box.moved(dx, dy) : box);
                if (mayRepeat && later.equals(first.moved(dx, dy, world.bounds()))) {
                    return Optional.of(new Repetition(universe.generation(), dx, dy));
                }
            }
        }
        return Optional.empty();
    }

    /** Returns how many cells the pattern moves in a period, where a diagonal step counts as one. */
    public long distance() {
        return Math.max(Math.abs(dx), Math.abs(dy));
    }
}
