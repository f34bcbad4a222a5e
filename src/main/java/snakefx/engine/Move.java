package snakefx.engine;

import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;

/**
 * What a snake is about to do.
 *
 * @param target the cell that the head enters. Past a solid edge it lies off the board, and for a wait it is the head's
 *     own cell
 * @param isForced whether a twist chose the heading, so that the queued turns wait
 */
record Move(Snake snake, Direction heading, Cell target, Kind kind, boolean isForced) {
    enum Kind {
        SLIDE,
        /** The tail stays where it is. */
        GROW,
        WAIT
    }

    static Move waiting(Snake snake) {
        return new Move(snake, snake.heading(), snake.head(), Kind.WAIT, false);
    }

    /** Returns whether the snake really moves, once the crashes are known. */
    boolean isMade() {
        return kind != Kind.WAIT && snake.alive();
    }

    boolean meetsHeadOn(Move other) {
        return target.equals(other.target) || (target.equals(other.snake.head()) && other.target.equals(snake.head()));
    }

    boolean vacates(Cell cell) {
        return kind == Kind.SLIDE && snake.tail().equals(cell);
    }
}
