package snakefx.player;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.Map;
import snakefx.content.Category;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;
import snakefx.replay.Ending;
import snakefx.replay.Recording;
import snakefx.replay.Split;

/**
 * One run in the score book.
 *
 * @param id the run's id, so that entering the run again updates its score
 * @param apples how many apples were eaten, which can differ from the points
 * @param knownSeed whether the player chose the seed, or had played it before
 */
public record Score(
        String id,
        Category category,
        String name,
        int points,
        int length,
        int apples,
        long millis,
        Ending ending,
        long seed,
        Instant date,
        boolean knownSeed,
        Map<Split, Long> splits) {
    /** The order of a ranking. Runs with equal points rank by the shorter time, and then by the earlier date. */
    public static final Comparator<Score> BEST_FIRST = Comparator.comparingInt(Score::points)
            .reversed()
            .thenComparingLong(Score::millis)
            .thenComparing(Score::date);

    public static Score of(String id, Recording run, String name, Instant date) {
        GameView game = run.game();
        SnakeView snake = game.player();
        return new Score(
                id,
                run.setup().category(),
                name,
                snake.score(),
                snake.length(),
                snake.applesEaten(),
                game.millis(),
                Ending.of(game),
                run.seed(),
                date.truncatedTo(ChronoUnit.SECONDS),
                run.setup().seedChosen(),
                run.splits());
    }

    public boolean isWon() {
        return ending.equals(Ending.WON);
    }

    public Score withName(String newName) {
        return new Score(id, category, newName, points, length, apples, millis, ending, seed, date, knownSeed, splits);
    }

    /** Returns this run as a friend's, in the table that it belongs to. */
    public Score sharedIn(Category table) {
        return new Score(id, table, name, points, length, apples, millis, ending, seed, date, false, Map.of());
    }

    Score withKnownSeed(boolean known) {
        return new Score(id, category, name, points, length, apples, millis, ending, seed, date, known, splits);
    }
}
