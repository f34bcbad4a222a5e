package snakefx.engine;

import java.util.List;
import java.util.Optional;

/**
 * What a snake is about to do. All moves of a step are judged before any is made, so the order of the snakes favours
 * none of them.
 *
 * @param target empty past a solid edge
 */
record Move(Snake snake, Optional<Cell> target, boolean eats) {
    static Move of(Snake snake, Board board, Field field) {
        Optional<Cell> target = board.next(snake.head(), snake.nextHeading());
        return new Move(snake, target, target.filter(field::hasApple).isPresent());
    }

    /** What kills the snake if every one of {@code moves} is made. */
    Optional<Hazard> hazard(List<Move> moves, Board board, Field field) {
        if (target.isEmpty()) {
            return Optional.of(Hazard.EDGE);
        }
        Cell cell = target.get();
        if (board.walls().contains(cell)) {
            return Optional.of(Hazard.WALL);
        }
        boolean vacated = false;
        for (Move other : moves) {
            if (other.snake != snake && meetsHeadOn(other)) {
                return Optional.of(Hazard.OTHER_SNAKE);
            }
            vacated |= !other.eats && other.snake.tail().equals(cell);
        }
        return vacated
                ? Optional.empty()
                : field.snakeAt(cell).map(owner -> owner == snake ? Hazard.OWN_BODY : Hazard.OTHER_SNAKE);
    }

    private boolean meetsHeadOn(Move other) {
        return target.equals(other.target) || (leadsTo(other.snake.head()) && other.leadsTo(snake.head()));
    }

    private boolean leadsTo(Cell cell) {
        return target.filter(cell::equals).isPresent();
    }
}
