import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import snakefx.bot.Autopilot;
import snakefx.bot.Bots;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.level.LevelReader;
import snakefx.content.twist.Twists;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Input;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Status;
import snakefx.session.Run;
import snakefx.session.Seats;

/**
 * Times the start, the steps and the bots' moves of games on 1000x1000, in CPU time. docs/autopilot.md has the command.
 * Name one case, such as {@code pocket}, to time its start in a JVM that has not run a game yet.
 */
public final class LargeBoardBenchmark {
    private static final int SIDE = 1000;
    private static final int STEPS = 2000;
    private static final int MILLIS_FOR_A_CASE = 15_000;
    private static final com.sun.management.ThreadMXBean THREADS =
            (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    private LargeBoardBenchmark() {}

    public static void main(String[] args) {
        cases().forEach((name, options) -> {
            if (args.length == 0 || List.of(args).contains(name)) {
                measure(name, options);
            }
        });
    }

    private static Map<String, Supplier<Setup>> cases() {
        var cases = new LinkedHashMap<String, Supplier<Setup>>();
        for (Mode mode : Mode.values()) {
            cases.put(mode.id(), () -> open(mode));
        }
        Twists.ALL.forEach(twist ->
                cases.put(twist.id(), () -> open(Mode.CLASSIC).withApples(99).withTwists(Set.of(twist))));
        for (Rival rival : Rival.BOTS) {
            cases.put(rival.id(), () -> open(Mode.CLASSIC).withMatch(MatchSetup.against(List.of(rival, rival, rival))));
        }
        cases.put("crates-match", () -> cases.get("crates").get().withMatch(MatchSetup.against(List.of(Rival.HARD))));
        var random = new Random(1);
        String snake = grid(LargeBoardBenchmark::longSnake);
        String rocks = grid((x, y) -> random.nextInt(5) == 0 ? '#' : '.');
        String corridors = grid((x, y) -> x % 2 == 1 && y % 200 != 0 ? '#' : '.');
        cases.put("snake", () -> level(snake));
        cases.put("snake-statue", () -> level("; twists: statue\n; apples: 99\n" + snake));
        cases.put("rocks", () -> level(rocks));
        cases.put("rocks-match", () -> level(rocks).withMatch(MatchSetup.against(List.of(Rival.HARD))));
        cases.put("corridors", () -> level("; twists: wall living crates\n; apples: 99\n" + corridors));
        return cases;
    }

    private static Setup open(Mode mode) {
        return Setup.of(mode).withSize(new Size(SIDE, SIDE));
    }

    private static Setup level(String text) {
        return Setup.of(Mode.CLASSIC, LevelReader.parse(text, "large"));
    }

    /** Draws a snake of 10,000 that winds down the first ten rows. */
    private static int longSnake(int x, int y) {
        boolean right = y % 2 == 0;
        if (y >= 10) {
            return y == 10 && x == 0 ? '@' : '.';
        }
        return x == (right ? SIDE - 1 : 0) ? 'v' : right ? '>' : '<';
    }

    private static String grid(IntBinaryOperator markAt) {
        var text = new StringBuilder();
        for (int i = 0; i < SIDE * SIDE; i++) {
            text.append((char) markAt.applyAsInt(i % SIDE, i / SIDE)).append(i % SIDE == SIDE - 1 ? "\n" : "");
        }
        return text.toString();
    }

    /** The autopilot plays a game for one. In a match the rivals' kind of bot plays the first snake too. */
    private static void measure(String name, Supplier<Setup> options) {
        double start = now();
        Setup setup = options.get().withSeed(1);
        double optionsMillis = now() - start;
        long bytes = THREADS.getCurrentThreadAllocatedBytes();
        start = now();
        Game game = new Run(setup).recording().game();
        System.out.printf(
                "%-13s options %3.0f ms, run %3.0f ms and %4.1f MB",
                name, optionsMillis, now() - start, (THREADS.getCurrentThreadAllocatedBytes() - bytes) / 1e6);
        start = now();
        List<TurnSource> bots = bots(setup, game);
        double botStart = now() - start;
        double[] moves = new double[STEPS * bots.size()];
        int moved = 0;
        double worstStep = 0;
        double end = now() + MILLIS_FOR_A_CASE;
        while (game.steps() < STEPS && now() < end && game.status() == Status.PLAYING) {
            for (int i = 0; i < bots.size(); i++) {
                if (game.snakes().get(i).alive()) {
                    start = now();
                    List<? extends Input> inputs = bots.get(i).inputs(game);
                    moves[moved++] = now() - start;
                    for (Input input : inputs) {
                        game.turn(i, input);
                    }
                }
            }
            start = now();
            game.step();
            worstStep = Math.max(worstStep, now() - start);
        }
        double firstMove = botStart + moves[0];
        Arrays.sort(moves, 0, moved);
        System.out.printf(
                "; %4d steps, %3d apples, worst step %4.1f ms; bot's first move %3.0f ms, median %4.1f, p99 %4.1f%n",
                game.steps(), game.applesEaten(), worstStep, firstMove, moves[moved / 2], moves[moved * 99 / 100]);
    }

    private static List<TurnSource> bots(Setup setup, Game game) {
        var bots = new ArrayList<TurnSource>();
        var makers = new Bots(game, 1);
        for (int i = 0; i < setup.snakes(); i++) {
            bots.add(
                    setup.match().isPresent()
                            ? Seats.bot(setup.kind().players().get(1).kind(), i, makers)
                            : new Autopilot(game));
        }
        return bots;
    }

    private static double now() {
        return THREADS.getCurrentThreadCpuTime() / 1e6;
    }
}
