package snakefx.bot;

import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.GridSearch;
import snakefx.engine.state.GameView;

/** The picture of a game that all its bots share. Each part is worked out when it is first needed, once in a step. */
final class Survey {
    private final SearchGrid emptyBoard;
    private @Nullable GameView game;
    private int steps;
    private long itemChanges;
    private @Nullable SearchGrid grid;
    private @Nullable GridSearch fromFood;

    Survey(Board board, int searchLimit) {
        emptyBoard = new SearchGrid(board, searchLimit);
    }

    SearchGrid emptyBoard() {
        return emptyBoard;
    }

    /** Returns the board with its obstacles and bodies, which the caller must not change. */
    SearchGrid grid(GameView now) {
        follow(now);
        if (grid == null) {
            grid = emptyBoard.withGame(now);
        }
        return grid;
    }

    /** Returns the steps from the food to each cell round the board's walls, which no path can take fewer of. */
    GridSearch fromFood(GameView now) {
        follow(now);
        if (fromFood == null) {
            var search = new GridSearch(now.board(), GridSearch.Passage.OPEN);
            emptyBoard.food(now).stream().forEach(cell -> search.from(cell, 0));
            fromFood = search.until(next -> search.size() > emptyBoard.searchLimit());
        }
        return fromFood;
    }

    private void follow(GameView now) {
        if (!now.equals(game) || now.itemChanges() != itemChanges) {
            fromFood = null;
            grid = null;
        } else if (now.steps() != steps) {
            grid = null;
        }
        game = now;
        steps = now.steps();
        itemChanges = now.itemChanges();
    }
}
