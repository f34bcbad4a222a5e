import java.util.List;
import java.util.stream.LongStream;
import snakefx.content.Maze;
import snakefx.engine.Game;
import snakefx.engine.state.Status;
import snakefx.testing.Mazes;

/**
 * Lets the {@link HumanBot} try each maze, and prints the table of {@code docs/difficulty.md}. Run it after
 * {@code mvn test-compile} with
 * {@code java -XX:+UseSerialGC -cp target/classes:target/test-classes src/bench/CampaignBenchmark.java}.
 */
public final class CampaignBenchmark {
    private static final int TRIES = 200;
    private static final int LONG_TRIES = 40;

    /** Par gives a person this many times the bot's time, or asks for the bot's apples divided by it. */
    private static final double ALLOWANCE = 1.4;

    private static final int SPARE_SECONDS = 2;

    private CampaignBenchmark() {}

    /** With the argument {@code long}, it tries only the long mazes and the bosses. */
    public static void main(String[] args) {
        List<Maze> mazes = args.length > 0 ? Mazes.withFeatures() : Maze.ALL;
        double mainSeconds = 0;
        System.out.println("| | maze | won | median | par |\n|---|---|---|---|---|");
        for (Maze maze : mazes) {
            List<Double> results = winningResults(maze);
            double median = results.get(results.size() / 2);
            System.out.printf(
                    "| %d | %s | %.0f%% | %s | %d |%n",
                    maze.number(),
                    maze.level().name() + (maze.isMain() ? "" : " (side)"),
                    100.0 * results.size() / tries(maze),
                    (maze.isSurvival() ? "%.0f apples" : "%.1f s").formatted(median),
                    par(maze, median));
            mainSeconds += !maze.isMain()
                    ? 0
                    : maze.isSurvival()
                            ? maze.level().objective().durationMillis().orElseThrow() / 1000.0
                            : median;
        }
        System.out.printf("Their median wins on the main path add up to %.1f minutes.%n", mainSeconds / 60);
    }

    private static int tries(Maze maze) {
        return maze.level().features().isEmpty() ? TRIES : LONG_TRIES;
    }

    /** Returns the seconds of each win, or its apples if the maze is for surviving, in rising order. */
    private static List<Double> winningResults(Maze maze) {
        List<Double> results = LongStream.range(0, tries(maze))
                .parallel()
                .mapToObj(
                        attempt -> Mazes.playLikeAPerson(maze.setup(), attempt).game())
                .filter(game -> game.status() == Status.WON)
                .map(game -> result(maze, game))
                .sorted()
                .toList();
        if (results.isEmpty()) {
            throw new IllegalStateException("the bot never wins " + maze.id());
        }
        return results;
    }

    private static double result(Maze maze, Game game) {
        return maze.isSurvival() ? game.player().applesEaten() : game.millis() / 1000.0;
    }

    /** Returns the par that the maze's file should have. The mazes of the first release keep theirs. */
    private static int par(Maze maze, double median) {
        if (Mazes.isOld(maze)) {
            return maze.level().keys().par().orElseThrow();
        }
        return maze.isSurvival() ? (int) (median / ALLOWANCE) : (int) Math.ceil(ALLOWANCE * median) + SPARE_SECONDS;
    }
}
