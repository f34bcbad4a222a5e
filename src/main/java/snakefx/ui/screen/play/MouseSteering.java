package snakefx.ui.screen.play;

import java.util.Optional;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;

/** Turns a snake towards the pointer. */
final class MouseSteering {
    private MouseSteering() {}

    /**
     * Returns the turn that brings a snake nearer to a cell, if it needs one. The snake goes straight on for as long as
     * that brings it nearer, so it reaches the cell by one turn and not by a staircase. It never turns into its neck:
     * for a cell straight behind it, it turns to a side that is free.
     */
    static Optional<Direction> towards(Cell target, GameView game) {
        SnakeView snake = game.player();
        Direction heading = snake.heading();
        Direction right = heading.clockwise();
        int dx = target.x() - snake.head().x();
        int dy = target.y() - snake.head().y();
        int ahead = dx * heading.dx() + dy * heading.dy();
        int toTheRight = dx * right.dx() + dy * right.dy();
        if (snake.nextHeading() != heading || ahead > 0 || (ahead == 0 && toTheRight == 0)) {
            return Optional.empty();
        }
        Cell beside = game.board().beyond(snake.head(), right);
        boolean turnsRight = toTheRight == 0
                ? !game.hasBody(beside) && game.obstacleAt(snake, beside, right).isEmpty()
                : toTheRight > 0;
        return Optional.of(turnsRight ? right : right.opposite());
    }
}
