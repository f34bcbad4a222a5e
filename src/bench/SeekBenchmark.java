import java.util.List;
import java.util.stream.IntStream;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.replay.Playback;
import snakefx.replay.Recording;
import snakefx.replay.Replay;
import snakefx.replay.ReplaySummary;

/**
 * Times seeks in a replay of 100,000 steps. Run it after {@code mvn compile} with
 * {@code java -cp target/classes src/bench/SeekBenchmark.java}.
 */
public final class SeekBenchmark {
    private static final int STEPS = 100_000;
    private static final int SEEKS = 20;

    private SeekBenchmark() {}

    public static void main(String[] args) {
        for (int side : new int[] {30, 256}) {
            Replay replay = record(side);
            // The viewer, too, has played a replay through once before it can seek.
            if (ReplaySummary.of(List.of(replay)).get(0).steps() != STEPS) {
                throw new IllegalStateException("the game ended early");
            }
            double first = seek(replay);
            double[] millis = IntStream.range(0, SEEKS)
                    .mapToDouble(i -> seek(replay))
                    .sorted()
                    .toArray();
            System.out.printf(
                    "%dx%d, to the last step: first %.0f ms, then median %.0f ms and slowest %.0f ms%n",
                    side, side, first, millis[SEEKS / 2], millis[SEEKS - 1]);
        }
    }

    /** The last step is the dearest to reach. */
    private static double seek(Replay replay) {
        long start = System.nanoTime();
        new Playback(replay).runTo(STEPS, () -> false);
        return (System.nanoTime() - start) / 1e6;
    }

    /** Goes right, and one row down on each lap of a board that wraps, which passes every cell in turn. */
    private static Replay record(int side) {
        var run = new Recording(Setup.of(Mode.WRAP).withSize(new Size(side, side)), 1);
        while (run.game().steps() < STEPS && run.game().player().alive()) {
            Cell head = run.game().player().head();
            run.steer(0, (head.x() + head.y()) % side == 0 ? Direction.DOWN : Direction.RIGHT);
            run.step();
        }
        return run.replay();
    }
}
