package snakefx.bot;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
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

    private static final Direction[] WAYS = Direction.ALL.toArray(Direction[]::new);

    private final Size size;
    /** Each cell has four entries here, in the order of {@link Direction#ALL}. */
    private final int[] neighbours;

    private final int[] opensAt;

    /** Creates the grid of a board that has no bodies and no items on it. */
    SearchGrid(Board board) {
        size = board.size();
        opensAt = new int[size.area()];
        neighbours = size.cells()
                .flatMap(cell -> Stream.of(WAYS).map(way -> board.nextFloor(cell, way)))
                .mapToInt(next -> next.map(size::indexOf).orElse(NONE))
                .toArray();
    }

    private SearchGrid(SearchGrid other, int[] opensAt) {
        this.size = other.size;
        this.neighbours = other.neighbours;
        this.opensAt = opensAt;
    }

    /** Returns this board with a game's obstacles on it, and with the items that a bot should avoid. */
    SearchGrid withItems(GameView game) {
        var grid = new SearchGrid(this, new int[opensAt.length]);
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
        return new SearchGrid(this, opensAt.clone());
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
        opensAt[cell] = Math.max(opensAt[cell], until);
    }

    int opensAt(int cell) {
        return opensAt[cell];
    }

    /** Returns the floor beside a cell, or {@link #NONE}. Directions count from 0 to 3. */
    int neighbour(int cell, int way) {
        return neighbours[WAYS.length * cell + way];
    }

    /** Returns the cells that a snake can enter in the next step. */
    List<Integer> moves(SnakeView snake) {
        int head = indexOf(snake.head());
        return IntStream.range(0, WAYS.length)
                .filter(way -> WAYS[way] != snake.heading().opposite())
                .mapToObj(way -> neighbour(head, way))
                .filter(cell -> cell != NONE && opensAt[cell] <= 1)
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
        return opensAt.length;
    }

    int indexOf(Cell cell) {
        return size.indexOf(cell);
    }

    Cell cellAt(int index) {
        return size.cellAt(index);
    }
}
