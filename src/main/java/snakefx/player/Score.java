package snakefx.player;

import java.time.Instant;
import java.util.Comparator;
import snakefx.engine.GameView;
import snakefx.engine.SnakeView;
import snakefx.mode.Category;
import snakefx.run.Ending;
import snakefx.run.Session;

/**
 * One run in the score book.
 *
 * @param id the run's, so that entering it again updates it
 * @param apples how many were eaten, which is not the points in every mode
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
        Instant date) {
    /** Equal points rank by the shorter time, and then by who was first. */
    public static final Comparator<Score> BEST_FIRST = Comparator.comparingInt(Score::points)
            .reversed()
            .thenComparingLong(Score::millis)
            .thenComparing(Score::date);

    public static Score of(Session session, String name, Instant date) {
        GameView game = session.game();
        SnakeView snake = game.player();
        return new Score(
                session.id(),
                session.setup().category(),
                name,
                snake.score(),
                snake.length(),
                snake.applesEaten(),
                game.millis(),
                Ending.of(game),
                session.seed(),
                date);
    }

    public Score withName(String newName) {
        return new Score(id, category, newName, points, length, apples, millis, ending, seed, date);
    }
}
