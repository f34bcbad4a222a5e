package snakefx.bot;

import java.util.BitSet;
import java.util.List;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.CellTable;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;

/** A board as a search sees it: for each cell, the first step from now at which a head may enter it. */
final class SearchGrid {
    static final int NONE = -1;
    static final int NEVER = Integer.MAX_VALUE;

    private final Board board;
    private final Size size;
    private final int area;
    private final CellSet walls;
    private final int searchLimit;
    private final CellTable opensAt;

    /** Creates the grid of a board that has no bodies and no items on it. */
    SearchGrid(Board board, int searchLimit) {
        this(
                board,
                new CellSet(board.size(), board.walls()),
                searchLimit,
                new CellTable(board.size().area()));
    }

    private SearchGrid(Board board, CellSet walls, int searchLimit, CellTable opensAt) {
        this.board = board;
        this.size = board.size();
        this.area = size.area();
        this.walls = walls;
        this.searchLimit = searchLimit;
        this.opensAt = opensAt;
    }

    /** Returns this board with a game's obstacles on it, and with the items that a bot should avoid. */
    SearchGrid withItems(GameView game) {
        var grid = new SearchGrid(board, walls, searchLimit, new CellTable(area()));
        for (Item item : game.items()) {
            boolean isObstacle = item.type().isWall() || item.type().contact() == ItemType.Contact.PUSH;
            boolean underBody = game.hasBody(item.cell()) && game.isCrossable(item.cell());
            if (item.type().advice() == ItemType.Advice.AVOID || (isObstacle && !underBody)) {
                grid.close(indexOf(item.cell()), NEVER);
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
        return new SearchGrid(board, walls, searchLimit, new CellTable(opensAt));
    }

    /** Closes each cell of a body until the tail has left it. A tail may be followed at once. */
    void addBody(SnakeView snake, GameView game) {
        int left = snake.length();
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

    /** Writes the floor beside a cell, or {@link #NONE}, into an array, in the order of {@link Direction#ALL}. */
    void findNeighbours(int cell, int[] neighbours) {
        int width = size.width();
        int x = cell % width;
        neighbours[0] = floor(cell + 1, x == width - 1, -width);
        neighbours[1] = floor(cell + width, cell + width >= area, -area);
        neighbours[2] = floor(cell - 1, x == 0, width);
        neighbours[3] = floor(cell - width, cell < width, area);
    }

    /** A cell that is off the board comes back onto it by {@code wrap}, if the edges wrap. */
    private int floor(int cell, boolean isOffBoard, int wrap) {
        if (isOffBoard) {
            return board.edges() == Edges.WRAP ? floor(cell + wrap, false, 0) : NONE;
        }
        return walls.containsIndex(cell) ? NONE : cell;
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
        return area;
    }

    int indexOf(Cell cell) {
        return size.indexOf(cell);
    }

    Cell cellAt(int index) {
        return size.cellAt(index);
    }
}
