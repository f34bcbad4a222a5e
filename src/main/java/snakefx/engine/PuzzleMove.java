package snakefx.engine;

import java.util.Optional;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;

/**
 * One move of a puzzle: a step, and then further steps for as long as the snake cannot turn.
 *
 * @param after the position that the move leads to, which is a copy of the game
 */
public record PuzzleMove(Direction key, int steps, Game after) {
    /** A slide that has crossed the board this many times never ends. It can jump at most nine times on its way. */
    private static final int MOST_CROSSINGS = 10;

    /** Tries a move, and leaves the game as it is. The result is empty if the move would kill, or never end. */
    public static Optional<PuzzleMove> of(Game before, Direction key) {
        SnakeView snake = before.player();
        if (key == snake.heading().opposite()
                || before.obstacleAt(snake, before.board().beyond(snake.head(), key), key)
                        .isPresent()) {
            return Optional.empty();
        }
        Size size = before.board().size();
        Game game = before.copy();
        game.turn(0, key);
        for (int steps = 1; steps <= MOST_CROSSINGS * Math.max(size.width(), size.height()); steps++) {
            game.step();
            if (game.status() == Status.DEAD) {
                return Optional.empty();
            } else if (game.status() != Status.PLAYING || !game.isHeadingForced(game.player())) {
                return Optional.of(new PuzzleMove(key, steps, game));
            }
        }
        return Optional.empty();
    }
}
