package snakefx.bot;

import java.util.BitSet;
import java.util.List;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.GridSearch;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Segment;
import snakefx.engine.state.Simulation;
import snakefx.engine.state.SnakeView;

/**
 * Tells how much room a snake would have after a path. It plays the path in a simulation of the game, so it needs to
 * know no twist.
 */
record EscapeCheck(GameView game, SnakeView snake, SearchGrid emptyBoard) {
    /** The room of a snake that can go on for ever. */
    static final int ENDLESS = Integer.MAX_VALUE;

    /**
     * Returns how many cells the head could still reach. That is {@link #ENDLESS} if it could follow its body round,
     * and 0 if it would crash on the way.
     */
    int roomAfter(List<Integer> path) {
        Simulation future = game.simulate(snake);
        SnakeView moved = future.snakes().get(snake.index());
        Board board = game.board();
        for (int cell : path) {
            board.directionTo(moved.head(), emptyBoard.cellAt(cell))
                    .ifPresent(heading -> future.turn(snake.index(), heading));
            future.step();
            if (moved.motion() == SnakeView.Motion.NONE) {
                return 0;
            }
        }
        return roomIn(future);
    }

    /** Returns how many cells the head can reach in a simulation, or {@link #ENDLESS}. */
    int roomIn(Simulation future) {
        SnakeView moved = future.snakes().get(snake.index());
        Board board = game.board();
        SearchGrid grid = emptyBoard.withGame(future);
        future.itemsAndGround()
                .filter(item -> item.type().hazard().isPresent() && !item.type().isWall())
                .filter(item ->
                        future.obstacleAt(moved, item.cell(), moved.heading()).isPresent())
                .forEach(item -> grid.close(grid.indexOf(item.cell()), GridSearch.NEVER));
        game.living()
                .filter(other -> !future.snakes().get(other.index()).alive())
                .forEach(other -> grid.addBody(other, game));
        int behind = board.next(moved.head(), moved.heading().opposite())
                .map(grid::indexOf)
                .orElse(SearchGrid.NONE);
        int plenty = Math.min(game.room(), 3 * moved.length() + 30);
        GridSearch fill = grid.search(grid.indexOf(moved.head()), behind, 0, new BitSet(0));
        fill.until(next -> fill.size() >= plenty);
        return fill.size() >= plenty || fill.cells().anyMatch(cellsToFollow(moved, grid)::get) ? ENDLESS : fill.size();
    }

    /** Returns the cells of the body from which the head could follow it. That is not possible past a jump. */
    private BitSet cellsToFollow(SnakeView moved, SearchGrid grid) {
        var cells = new BitSet();
        List<Cell> body = moved.segments().stream().map(Segment::cell).toList();
        for (int i = 1; i < body.size() && game.board().distance(body.get(i - 1), body.get(i)) == 1; i++) {
            int cell = grid.indexOf(body.get(i));
            cells.set(cell, grid.opensAt(cell) > 0);
        }
        return cells;
    }
}
