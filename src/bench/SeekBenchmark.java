import java.util.Arrays;
import java.util.Random;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.replay.Recording;
import snakefx.replay.Replay;
import snakefx.replay.ReplayIndex;

/**
 * Times seeks in a replay of 100,000 steps. Run it after {@code mvn compile} with
 * {@code java -cp target/classes src/bench/SeekBenchmark.java}.
 */
public final class SeekBenchmark {
    private static final int STEPS = 100_000;
    private static final int SEEKS = 200;

    private SeekBenchmark() {}

    public static void main(String[] args) throws InterruptedException {
        for (int side : new int[] {30, 256}) {
            Replay replay = record(side);
            long start = System.nanoTime();
            ReplayIndex index = ReplayIndex.of(replay);
            double loading = (System.nanoTime() - start) / 1e6;
            if (index.steps() != STEPS) {
                throw new IllegalStateException("the game ended early");
            }
            var random = new Random(1);
            double[] millis = new double[SEEKS];
            for (int i = 0; i < SEEKS; i++) {
                start = System.nanoTime();
                index.seek(random.nextInt(STEPS));
                millis[i] = (System.nanoTime() - start) / 1e6;
            }
            Arrays.sort(millis);
            System.out.printf(
                    "%dx%d: loaded in %.0f ms; seeks take a median of %.1f ms, and %.1f ms at the slowest%n",
                    side, side, loading, millis[SEEKS / 2], millis[SEEKS - 1]);
        }
    }

    /** Goes right, and one row down on each lap of a board that wraps, which passes every cell in turn. */
    private static Replay record(int side) {
        var run = new Recording(Setup.of(Mode.WRAP).withSize(new Size(side, side)), 1);
        while (run.game().steps() < STEPS && run.game().player().alive()) {
            Cell head = run.game().player().head();
            run.game().steer(0, (head.x() + head.y()) % side == 0 ? Direction.DOWN : Direction.RIGHT);
            run.record(run.game().step());
        }
        return run.replay();
    }
}
