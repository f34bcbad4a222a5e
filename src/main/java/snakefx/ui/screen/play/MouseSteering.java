package snakefx.ui.screen.play;

import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;
import snakefx.ui.board.BoardView;

/** Turns a snake towards the pointer. */
final class MouseSteering {
    private static final Set<EventType<MouseEvent>> FOLLOWED =
            Set.of(MouseEvent.MOUSE_MOVED, MouseEvent.MOUSE_DRAGGED, MouseEvent.MOUSE_PRESSED);

    /** Gives the cell under the pointer. It is empty until the mouse moves, and again from the next steering key on. */
    private Optional<Supplier<Cell>> pointer = Optional.empty();

    /**
     * Steers towards the pointer from now on. The cell is asked for in each frame, because the board may move under a
     * pointer that rests.
     */
    void follow(Supplier<Cell> cell) {
        pointer = Optional.of(cell);
    }

    /** Follows the pointer over a screen, for a board on it. */
    void attach(Node screen, BoardView board) {
        screen.addEventFilter(MouseEvent.ANY, mouse -> {
            if (FOLLOWED.contains(mouse.getEventType())) {
                Point2D point = board.sceneToLocal(mouse.getSceneX(), mouse.getSceneY());
                follow(() -> board.cellAt(point.getX(), point.getY()));
            }
        });
    }

    /** Leaves the steering to the keys, until the mouse moves again. */
    void release() {
        pointer = Optional.empty();
    }

    Optional<Direction> turn(GameView game, int seat) {
        return pointer.flatMap(cell -> towards(cell.get(), game, game.snakes().get(seat)));
    }

    /**
     * Returns the turn that brings the snake nearer to a cell, if it needs one. The snake goes straight on for as long
     * as that brings it nearer, so it reaches the cell by one turn and not by a staircase. It never turns into a body,
     * since a pointer that rests would otherwise curl it into itself.
     */
    private static Optional<Direction> towards(Cell target, GameView game, SnakeView snake) {
        Direction heading = snake.heading();
        if (snake.nextHeading() != heading
                || distanceAlong(heading, snake.head(), target) > 0
                || target.equals(snake.head())) {
            return Optional.empty();
        }
        return Stream.of(heading.clockwise(), heading.counterclockwise())
                .filter(side -> distanceAlong(side, snake.head(), target) >= 0)
                .filter(side -> !game.hasBody(game.board().beyond(snake.head(), side)))
                // A pointer that is straight behind allows both sides, and one with no obstacle is then the better.
                .min(Comparator.comparing(side -> game.obstacleAt(
                                snake, game.board().beyond(snake.head(), side), side)
                        .isPresent()));
    }

    private static int distanceAlong(Direction way, Cell from, Cell to) {
        return (to.x() - from.x()) * way.dx() + (to.y() - from.y()) * way.dy();
    }
}
