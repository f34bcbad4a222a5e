package snakefx.engine;

import java.util.Optional;

/**
 * What a snake is about to do. All moves of a step are judged before any is made, so the order of the snakes favours
 * none of them.
 *
 * @param target off the board past a solid edge
 */
record Move(Snake snake, Cell target, boolean eats) {
    static Move of(Snake snake, Board board, Field field) {
        Cell target = board.beyond(snake.head(), snake.nextHeading());
        return new Move(snake, target, field.hasApple(target));
    }

    /** What kills the snake if every one of {@code moves} is made. */
    Optional<Hazard> hazard(Move[] moves, Board board, Field field) {
        if (!board.size().contains(target)) {
            return Optional.of(Hazard.EDGE);
        }
        if (board.walls().contains(target)) {
            return Optional.of(Hazard.WALL);
        }
        Snake owner = field.snakeAt(target);
        for (Move other : moves) {
            if (other.snake != snake && meetsHeadOn(other)) {
                return Optional.of(Hazard.OTHER_SNAKE);
            }
            if (other.snake == owner && !other.eats && other.snake.tail().equals(target)) {
                owner = null;
            }
        }
        return owner == null ? Optional.empty() : Optional.of(owner == snake ? Hazard.OWN_BODY : Hazard.OTHER_SNAKE);
    }

    private boolean meetsHeadOn(Move other) {
        return target.equals(other.target) || (target.equals(other.snake.head()) && other.target.equals(snake.head()));
    }
}
