package snakefx.cli;

import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Input;

/**
 * A histogram of how long moves took to choose, in whole microseconds rounded up. Only one thread at a time may use it.
 */
final class MoveTimes {
    private static final int QUICK = 64;

    /**
     * The counts of the quick moves, by their microseconds. Nearly all moves only follow a plan, and are counted here.
     */
    private final long[] quick = new long[QUICK];

    private final TreeMap<Long, Long> counts = new TreeMap<>();

    /** Returns a source that takes the same turns, and records how long each took to choose. */
    TurnSource timed(TurnSource source) {
        return game -> {
            long start = System.nanoTime();
            List<? extends Input> inputs = source.inputs(game);
            countSince(start);
            return inputs;
        };
    }

    void time(Runnable move) {
        long start = System.nanoTime();
        move.run();
        countSince(start);
    }

    synchronized void add(MoveTimes other) {
        other.counts.forEach((micros, count) -> counts.merge(micros, count, Long::sum));
        Arrays.setAll(quick, micros -> quick[micros] + other.quick[micros]);
    }

    /** Returns the time within which 99% of the moves were chosen. */
    long p99() {
        var all = new TreeMap<>(counts);
        IntStream.range(0, QUICK).forEach(micros -> all.put((long) micros, quick[micros]));
        long slower = all.values().stream().mapToLong(count -> count).sum() / 100;
        for (var entry : all.descendingMap().entrySet()) {
            slower -= entry.getValue();
            if (slower < 0) {
                return entry.getKey();
            }
        }
        return 0;
    }

    private void countSince(long start) {
        long micros = (System.nanoTime() - start + 999) / 1000;
        if (micros < QUICK) {
            quick[(int) micros]++;
        } else {
            counts.merge(micros, 1L, Long::sum);
        }
    }
}
