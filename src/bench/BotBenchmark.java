import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import snakefx.bot.Autopilot;
import snakefx.bot.AutopilotResult;
import snakefx.bot.Opponent;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.grid.Size;
import snakefx.testing.Matches;

/**
 * Times the autopilot, and plays the opponents against one another. Run it after {@code mvn test-compile} with
 * {@code java -XX:+UseSerialGC -cp target/classes:target/test-classes src/bench/BotBenchmark.java}.
 */
public final class BotBenchmark {
    private static final int GAMES = 40;
    private static final int MATCHES = 200;

    private BotBenchmark() {}

    public static void main(String[] args) {
        Setup classic = Setup.of(Mode.CLASSIC);
        Rules rules = classic.withSize(new Size(30, 30)).rules();
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long start = threads.getCurrentThreadCpuTime();
        for (int seed = 0; seed < GAMES; seed++) {
            var game = new Game(rules, seed);
            if (!AutopilotResult.of(game, List.of(new Autopilot(game)), view -> {})
                    .won()) {
                throw new IllegalStateException("the game with seed " + seed + " was lost");
            }
        }
        System.out.printf("30x30: %.2f s of CPU a game%n", (threads.getCurrentThreadCpuTime() - start) / 1e9 / GAMES);
        for (Setup setup : new Setup[] {classic, Setup.of(Mode.WRAP).withApples(3)}) {
            System.out.printf(
                    "%s, of %d matches: medium beats easy in %d, and hard beats medium in %d%n",
                    setup.mode(),
                    MATCHES,
                    Matches.winsOf(Opponent.MEDIUM, Opponent.EASY, setup, MATCHES),
                    Matches.winsOf(Opponent.HARD, Opponent.MEDIUM, setup, MATCHES));
        }
    }
}
