package snakefx.bot;

import java.util.BitSet;
import java.util.List;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellTable;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.GridSearch;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;

/** A board as a search sees it: for each cell, the first step from now at which a head may enter it. */
final class SearchGrid {
    static final int NONE = -1;

    private final Board board;
    private final Size size;

    private final int searchLimit;
    private final CellTable opensAt;

    /** Creates the grid of a board that has no bodies and no items on it. */
    SearchGrid(Board board, int searchLimit) {
        this(board, searchLimit, new CellTable(board.size().area()));
    }

    private SearchGrid(Board board, int searchLimit, CellTable opensAt) {
        this.board = board;
        this.size = board.size();

        this.searchLimit = searchLimit;
        this.opensAt = opensAt;
    }

    /** Returns this board with a game's obstacles on it, and with the items that a bot should avoid. */
    SearchGrid withItems(GameView game) {
        var grid = new SearchGrid(board, searchLimit, new CellTable(area()));
        for (Item item : game.items()) {
            boolean isObstacle = item.type().isWall() || item.type().contact() == ItemType.Contact.PUSH;
            boolean underBody = game.hasBody(item.cell()) && game.isCrossable(item.cell());
            if (item.type().advice() == ItemType.Advice.AVOID || (isObstacle && !underBody)) {
                grid.close(indexOf(item.cell()), GridSearch.NEVER);
            }
        }
        return grid;
    }

    /** Returns this board with all of a game's obstacles and bodies on it. */
    SearchGrid withGame(GameView game) {
        SearchGrid grid = withItems(game);
        game.living().forEach(snake -> grid.addBody(snake, game));
        return grid;
    }

    SearchGrid copy() {
        return new SearchGrid(board, searchLimit, new CellTable(opensAt));
    }

    /** Returns this grid with a limit on its searches that is at most so many cells. */
    SearchGrid limitedTo(int cells) {
        return new SearchGrid(board, Math.min(cells, searchLimit), opensAt);
    }

    /** Closes each cell of a body until the tail has left it. A tail may be followed at once. */
    void addBody(SnakeView snake, GameView game) {
        int left = snake.fullLength();
        for (Segment segment : snake.segments()) {
            close(indexOf(segment.cell()), game.isCrossable(segment.cell()) ? 0 : left);
            left--;
        }
    }

    void close(int cell, int until) {
        opensAt.set(cell, Math.max(opensAt(cell), until));
    }

    int opensAt(int cell) {
        return opensAt.get(cell);
    }

    /**
     * Begins a search for how soon a head can be on each cell.
     *
     * @param head where the head is after {@code step} steps
     * @param behind the cell that it cannot turn back to
     * @param ends the cells that the search goes no farther from
     */
    GridSearch search(int head, int behind, int step, BitSet ends) {
        return new GridSearch(
                        board,
                        (from, to, way, steps) ->
                                opensAt(to) <= steps && !ends.get(from) && (from != head || to != behind))
                .from(head, step);
    }

    /** Finds all that a snake can reach if it begins with this move, up to the limit. */
    GridSearch searchAfter(SnakeView snake, int move) {
        GridSearch search = search(move, indexOf(snake.head()), 1, new BitSet(0));
        return search.until(next -> search.size() > searchLimit);
    }

    /** Returns the fewest moves between two cells, as if there were no walls. */
    int distance(int from, int to) {
        return board.distance(cellAt(from), cellAt(to));
    }

    /** Returns the number of cells after which a search for food or for territory stops. */
    int searchLimit() {
        return searchLimit;
    }

    /** Returns the cells that a snake can enter in the next step. */
    List<Integer> moves(SnakeView snake) {
        return Direction.ALL.stream()
                .filter(way -> way != snake.heading().opposite())
                .flatMap(way -> board.nextFloor(snake.head(), way).stream())
                .map(this::indexOf)
                .filter(cell -> opensAt(cell) <= 1)
                .toList();
    }

    /** Returns the cells of the items that a bot should go for. */
    BitSet food(GameView game) {
        var food = new BitSet();
        game.items().stream()
                .filter(item -> item.type().advice() == ItemType.Advice.SEEK)
                .forEach(item -> food.set(indexOf(item.cell())));
        return food;
    }

    /** Returns a little more than the steps from one corner to the opposite one. */
    int span() {
        return size.width() + size.height();
    }

    int area() {
        return size.area();
    }

    int indexOf(Cell cell) {
        return size.indexOf(cell);
    }

    Cell cellAt(int index) {
        return size.cellAt(index);
    }
}
