package snakefx.bot;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellTable;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.SnakeView;

/** For each cell, the fewest moves to something that a snake should go for, as if no body were in the way. */
final class GoalDistances {
    /** The distance of a cell from which no goal can be reached. Any number of steps can be added to it. */
    static final int OUT_OF_REACH = Integer.MAX_VALUE / 2;

    private final GameView game;
    private final SnakeView snake;
    private final Size size;
    private final CellTable distances;
    private final List<Cell> goals;
    private final boolean wasCutShort;

    /** Searches backwards from the goals. A push counts as a goal one move beyond the cell that it is made from. */
    GoalDistances(GameView game, SnakeView snake, List<PushPlanner.Push> pushes, int searchLimit) {
        this.game = game;
        this.snake = snake;
        size = game.board().size();
        distances = new CellTable(size.area());
        var frontier = new ArrayDeque<Cell>();
        game.itemsAndGround()
                .filter(item -> item.type().advice() == ItemType.Advice.SEEK)
                .filter(item -> Direction.ALL.stream().anyMatch(way -> canEnter(item.cell(), way)))
                .forEach(item -> visit(item.cell(), 0, frontier));
        pushes.forEach(push -> visit(size.cellAt(push.from()), 1, frontier));
        goals = List.copyOf(frontier);
        for (int done = 0; done < searchLimit && !frontier.isEmpty(); done++) {
            Cell cell = frontier.remove();
            int distance = distances.get(size.indexOf(cell));
            for (Direction way : Direction.ALL) {
                if (canEnter(cell, way)) {
                    game.board().nextFloor(cell, way.opposite()).ifPresent(before -> visit(before, distance, frontier));
                }
            }
        }
        wasCutShort = !frontier.isEmpty();
    }

    /** Returns a cell's distance. Beyond a search that was cut short, that is a guess which ignores the walls. */
    int from(Cell cell) {
        int known = distances.get(size.indexOf(cell));
        if (known > 0) {
            return known - 1;
        }
        return wasCutShort
                ? goals.stream()
                        .mapToInt(goal -> game.board().distance(cell, goal))
                        .min()
                        .orElse(OUT_OF_REACH)
                : OUT_OF_REACH;
    }

    private boolean canEnter(Cell cell, Direction way) {
        return game.obstacleAt(snake, cell, way).isEmpty()
                && game.itemAt(cell)
                        .filter(item -> item.type().contact() == ItemType.Contact.PUSH)
                        .isEmpty();
    }

    private void visit(Cell cell, int distance, Deque<Cell> frontier) {
        if (distances.get(size.indexOf(cell)) == 0) {
            distances.set(size.indexOf(cell), distance + 1);
            frontier.add(cell);
        }
    }
}
