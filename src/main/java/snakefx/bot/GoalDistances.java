package snakefx.bot;

import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.GridSearch;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.SnakeView;

/** For each cell, the fewest moves to something that a snake should go for, as if no body were in the way. */
final class GoalDistances {
    /** The distance of a cell from which no goal can be reached. Any number of steps can be added to it. */
    static final int OUT_OF_REACH = Integer.MAX_VALUE / 2;

    private final GameView game;
    private final SnakeView snake;
    private final Size size;
    private final GridSearch search;
    private final List<Cell> goals;

    /** Searches backwards from the goals. A push counts as a goal one move beyond the cell that it is made from. */
    GoalDistances(GameView game, SnakeView snake, List<PushPlanner.Push> pushes, int searchLimit) {
        this.game = game;
        this.snake = snake;
        size = game.board().size();
        search = new GridSearch(game.board(), (from, to, back, steps) -> canEnter(size.cellAt(from), back.opposite()));
        search.from(game.itemsAndGround()
                .filter(item -> item.type().advice() == ItemType.Advice.SEEK)
                .map(Item::cell)
                .filter(cell -> Direction.ALL.stream().anyMatch(way -> canEnter(cell, way)))
                .toList());
        pushes.forEach(push -> search.from(push.from(), 1));
        goals = search.cells().mapToObj(size::cellAt).toList();
        search.until(next -> search.size() > searchLimit);
    }

    /** Returns a cell's distance. Beyond a search that was cut short, that is a guess which ignores the walls. */
    int from(Cell cell) {
        int known = search.stepsTo(size.indexOf(cell));
        return known == GridSearch.NEVER && search.isStopped()
                ? goals.stream()
                        .mapToInt(goal -> game.board().distance(cell, goal))
                        .min()
                        .orElseThrow()
                : Math.min(known, OUT_OF_REACH);
    }

    private boolean canEnter(Cell cell, Direction way) {
        return game.obstacleAt(snake, cell, way).isEmpty()
                && game.itemAt(cell)
                        .filter(item -> item.type().contact() == ItemType.Contact.PUSH)
                        .isEmpty();
    }
}
