import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import snakefx.bot.Autopilot;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.twist.Twists;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistType;

/**
 * Counts the apples that the autopilot eats on the Classic board with each twist alone. Run it after {@code mvn
 * compile} with {@code java -XX:+UseSerialGC -cp target/classes src/bench/TwistBenchmark.java}.
 */
public final class TwistBenchmark {
    private static final int SEEDS = 50;
    private static final int LAST_STEP = 2000;

    private TwistBenchmark() {}

    public static void main(String[] args) {
        for (TwistType twist : Twists.ALL) {
            Rules rules = Setup.of(Mode.CLASSIC).withTwists(Set.of(twist)).rules();
            IntSummaryStatistics apples = LongStream.range(0, SEEDS)
                    .mapToInt(seed -> applesEaten(new Game(rules, seed)))
                    .summaryStatistics();
            System.out.printf("%-10s mean %5.1f, least %d%n", twist.id(), apples.getAverage(), apples.getMin());
        }
    }

    private static int applesEaten(Game game) {
        List<Autopilot> seats = List.of(new Autopilot(game));
        while (game.status() == Status.PLAYING && game.steps() < LAST_STEP) {
            game.step(seats);
        }
        return game.player().applesEaten();
    }
}
