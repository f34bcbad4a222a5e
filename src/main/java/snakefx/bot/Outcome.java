package snakefx.bot;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Simulation;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;

/**
 * A position that some moves of one snake lead to, in a simulation of the game.
 *
 * @param entered the cell that the last of those moves went into
 * @param depth the number of those moves
 */
record Outcome(Simulation game, int index, @Nullable Outcome parent, Cell entered, int depth) {
    static Outcome of(GameView game, SnakeView snake) {
        return new Outcome(game.simulate(snake), snake.index(), null, snake.head(), 0);
    }

    SnakeView snake() {
        return game.snakes().get(index);
    }

    boolean isOver() {
        return game.status() != Status.PLAYING;
    }

    /** Returns the headings that the snake may try next, straight on first. */
    List<Direction> ways() {
        Direction ahead = snake().heading();
        return List.of(ahead, ahead.clockwise(), ahead.counterclockwise());
    }

    /** Returns the position after one more move. It is empty if the snake crashes, or cannot go that way. */
    Optional<Outcome> after(Direction way) {
        Cell cell = game.board().beyond(snake().head(), way);
        if (game.obstacleAt(snake(), cell, way).isPresent()) {
            return Optional.empty();
        }
        var next = new Outcome(game.copy(), index, this, cell, depth + 1);
        next.game.turn(index, way);
        boolean turned = next.game.step().contains(new GameEvent.Turned(index, way));
        boolean moved =
                next.snake().motion() != SnakeView.Motion.NONE || next.snake().applesEaten() > snake().applesEaten();
        return Optional.of(next)
                .filter(it -> moved && it.game.status() != Status.DEAD && (turned || way == snake().heading()));
    }

    /** Returns the cells that the moves go into, in order. */
    List<Cell> path() {
        var cells = new ArrayDeque<Cell>();
        for (Outcome each = this; each.parent != null; each = each.parent) {
            cells.addFirst(each.entered);
        }
        return List.copyOf(cells);
    }
}
