import java.util.List;
import java.util.stream.LongStream;
import snakefx.content.Maze;
import snakefx.engine.Game;
import snakefx.engine.state.Status;
import snakefx.testing.HumanBot;
import snakefx.testing.Mazes;

/**
 * Lets the {@link HumanBot} try each maze, and prints the table of {@code docs/difficulty.md}. Run it after
 * {@code mvn test-compile} with
 * {@code java -XX:+UseSerialGC -cp target/classes:target/test-classes src/bench/CampaignBenchmark.java}.
 */
public final class CampaignBenchmark {
    private static final int TRIES = 200;

    /** Par gives a person this many times the bot's time, or asks for the bot's apples divided by it. */
    private static final double ALLOWANCE = 1.4;

    private static final int SPARE_SECONDS = 2;

    private CampaignBenchmark() {}

    public static void main(String[] args) {
        int winsInWorld = 0;
        System.out.println("| | maze | won | median | par |\n|---|---|---|---|---|");
        for (Maze maze : Maze.ALL) {
            List<Double> results = winningResults(maze);
            double median = results.get(results.size() / 2);
            System.out.printf(
                    "| %d | %s | %.0f%% | %s | %d |%n",
                    maze.number(),
                    maze.level().name(),
                    100.0 * results.size() / TRIES,
                    (maze.isSurvival() ? "%.0f apples" : "%.1f s").formatted(median),
                    par(maze, median));
            winsInWorld += results.size();
            if (maze.next().filter(next -> next.world() == maze.world()).isEmpty()) {
                System.out.printf(
                        "| | **%s** | **%.0f%%** | | |%n",
                        maze.world().id(),
                        100.0 * winsInWorld / TRIES / Maze.in(maze.world()).size());
                winsInWorld = 0;
            }
        }
    }

    /** Returns the seconds of each win, or its apples if the maze is for surviving, in rising order. */
    private static List<Double> winningResults(Maze maze) {
        List<Double> results = LongStream.range(0, TRIES)
                .mapToObj(attempt -> HumanBot.play(maze.setup(), attempt).game())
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
