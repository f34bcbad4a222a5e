import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import snakefx.bot.Bots;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Status;
import snakefx.session.Seats;

/**
 * Times the steps of thirty Medium bots on 100x100, with the window's compiler. Run it after {@code mvn compile} with
 * {@code java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp target/classes src/bench/CrowdBenchmark.java}.
 */
public final class CrowdBenchmark {
    private static final int SNAKES = 30;
    private static final int GAMES = 5;
    private static final int STEPS = 200;

    private CrowdBenchmark() {}

    public static void main(String[] args) {
        for (int apples : new int[] {1, 10, 99}) {
            Setup setup = Setup.of(Mode.CLASSIC)
                    .withSize(new Size(100, 100))
                    .withApples(apples)
                    .withMatch(MatchSetup.against(Collections.nCopies(SNAKES - 1, Rival.MEDIUM)));
            var millis = new ArrayList<Double>();
            for (int seed = 0; seed < GAMES; seed++) {
                var game = new Game(setup.rules(), seed);
                List<TurnSource> seats = Seats.of(Seats.bot(Rival.MEDIUM, 0, new Bots(game, seed)), setup, game, seed);
                // Only steps with all thirty alive are timed.
                while (game.steps() < STEPS && game.living().count() == SNAKES && game.status() == Status.PLAYING) {
                    long start = System.nanoTime();
                    game.step(seats);
                    millis.add((System.nanoTime() - start) / 1e6);
                }
            }
            Collections.sort(millis);
            System.out.printf(
                    "%d apples, %d steps: median %.1f ms, 99th percentile %.1f ms%n",
                    apples, millis.size(), millis.get(millis.size() / 2), millis.get(millis.size() * 99 / 100));
        }
    }
}
