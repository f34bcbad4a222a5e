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
public record PuzzleMove(PuzzleKey key, int steps, Game after) {
    /** A slide that has crossed the board this many times never ends. It can jump at most nine times on its way. */
    private static final int MOST_CROSSINGS = 10;

    /**
     * Tries a move of the chosen snake, and leaves the game as it is. The result is empty if the move is blocked, would
     * crash, or would never end.
     */
    public static Optional<PuzzleMove> of(Game before, Direction way) {
        SnakeView snake = before.chosen();
        var key = new PuzzleKey(snake.index(), way);
        if (before.status() != Status.PLAYING) {
            return Optional.empty();
        } else if (before.hasMechanics()) {
            Game begun = turned(before, way);
            begun.beat();
            Game game = turned(before, way);
            game.step();
            return Optional.of(new PuzzleMove(key, 1, game))
                    .filter(any -> begun.chosen().advanced() > 0);
        }
        boolean isBlocked = way == snake.heading().opposite()
                || before.obstacleAt(snake, before.board().beyond(snake.head(), way), way)
                        .isPresent();
        return isBlocked ? Optional.empty() : slide(turned(before, way), key);
    }

    /** Returns whether a snake is lost in a fall after the move. */
    public boolean isLost() {
        return after.status() == Status.DEAD;
    }

    private static Game turned(Game before, Direction way) {
        Game game = before.copy();
        game.turn(0, way);
        return game;
    }

    private static Optional<PuzzleMove> slide(Game game, PuzzleKey key) {
        Size size = game.board().size();
        for (int steps = 1; steps <= MOST_CROSSINGS * Math.max(size.width(), size.height()); steps++) {
            game.step();
            if (!game.isUnderWay()) {
                return Optional.of(new PuzzleMove(key, steps, game)).filter(move -> !move.isLost());
            }
        }
        return Optional.empty();
    }
}
