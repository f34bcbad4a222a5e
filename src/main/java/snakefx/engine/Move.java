package snakefx.engine;

import java.util.Optional;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Hazard;

/**
 * What a snake is about to do. All moves of a step are judged before any is made, so the order of the snakes favours
 * none of them.
 *
 * @param target off the board past a solid edge, and the head's own cell if the snake waits
 */
record Move(Snake snake, Direction heading, Cell target, boolean eats, boolean waits) {

    static Move of(Snake snake, Board board, Occupancy field, Twist twists) {
        Direction heading = snake.nextHeading();
        Cell ahead = board.beyond(snake.head(), heading);
        if (twists.blocksEntry(ahead)) {
            heading = snake.heading();
            ahead = board.beyond(snake.head(), heading);
            if (twists.blocksEntry(ahead)) {
                return new Move(snake, heading, snake.head(), false, true);
            }
        }
        Cell target = twists.exit(ahead);
        return new Move(snake, heading, target, field.hasApple(target), false);
    }

    boolean tailLeaves() {
        return !eats && !waits;
    }

    /** What kills the snake if every one of {@code moves} is made. */
    Optional<Hazard> hazard(Move[] moves, Board board, Occupancy field, Twist twists) {
        if (!board.size().contains(target)) {
            return Optional.of(Hazard.EDGE);
        }
        if (board.walls().contains(target)) {
            return Optional.of(Hazard.WALL);
        }
        int segments = field.segmentsAt(target);
        boolean crosses = waits || (segments > 0 && twists.crossable(target));
        for (Move other : moves) {
            if (other.snake != snake && meetsHeadOn(other)) {
                return Optional.of(Hazard.OTHER_SNAKE);
            }
            segments -= other.tailLeaves() && other.snake.tail().equals(target) ? 1 : 0;
        }
        return crosses ? Optional.empty() : obstacle(segments, field);
    }

    private Optional<Hazard> obstacle(int segmentsStaying, Occupancy field) {
        if (segmentsStaying > 0) {
            boolean own = snake.segments().stream().anyMatch(it -> it.cell().equals(target));
            return Optional.of(own ? Hazard.OWN_BODY : Hazard.OTHER_SNAKE);
        }
        return field.hasWall(target) ? Optional.of(Hazard.WALL) : Optional.empty();
    }

    private boolean meetsHeadOn(Move other) {
        return target.equals(other.target) || (target.equals(other.snake.head()) && other.target.equals(snake.head()));
    }
}
