package snakefx.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;

/**
 * Some moves that a snake means to make.
 *
 * @param cells the snake's body from its tail to its head, and then the cells of the moves
 * @param heading the direction of the last move
 * @param growth the cells by which the snake has yet to grow as it sets off
 */
record Route(List<Cell> cells, int moves, Direction heading, int growth) {
    static Route of(SnakeView snake) {
        var cells = new ArrayList<>(snake.segments().stream().map(Segment::cell).toList());
        Collections.reverse(cells);
        return new Route(cells, 0, snake.heading(), snake.owedGrowth());
    }

    Route then(List<Cell> more, Direction last) {
        var longer = new ArrayList<Cell>(cells.size() + more.size());
        longer.addAll(cells);
        longer.addAll(more);
        return new Route(longer, moves + more.size(), last, growth);
    }

    Cell head() {
        return cells.get(cells.size() - 1);
    }

    List<Cell> path() {
        return cells.subList(cells.size() - moves, cells.size());
    }

    /** Returns the body after the moves, from its tail to its head. */
    List<Cell> body() {
        return cells.subList(Math.max(0, moves - growth), cells.size());
    }

    int growthLeft() {
        return Math.max(0, growth - moves);
    }
}
