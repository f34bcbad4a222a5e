package snakefx.engine;

import java.util.List;

/** The read-only face of a game. It shows neither the seed nor the random numbers. */
public interface GameView {
    Board board();

    List<SnakeView> snakes();

    /** Oldest first. */
    List<Cell> apples();

    Status status();

    int steps();

    /** The run's time: the sum of its steps' lengths. */
    long millis();

    /** How long the next step lasts. */
    int stepMillis();

    /** The first snake, which is the only one unless this is a match. */
    default SnakeView player() {
        return snakes().get(0);
    }
}
