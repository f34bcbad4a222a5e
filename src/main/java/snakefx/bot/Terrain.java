package snakefx.bot;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.engine.state.SnakeView;

/** A board as a search sees it: for each cell, the first step from now at which a head may enter it. */
final class Terrain {
    static final int NONE = -1;
    static final int NEVER = Integer.MAX_VALUE;

    private static final Direction[] WAYS = Direction.values();

    private final Size size;
    /** Four for each cell, in the order of the directions. */
    private final int[] neighbours;

    private final int[] opensAt;

    /** With no bodies and no things yet. */
    Terrain(Board board) {
        size = board.size();
        opensAt = new int[size.area()];
        neighbours = size.cells()
                .flatMap(cell -> Stream.of(WAYS).map(way -> board.nextFloor(cell, way)))
                .mapToInt(next -> next.map(size::indexOf).orElse(NONE))
                .toArray();
    }

    private Terrain(Terrain other, int[] opensAt) {
        this.size = other.size;
        this.neighbours = other.neighbours;
        this.opensAt = opensAt;
    }

    /** This board with a game's walls on it, those to come included, and the bodies of some of its snakes. */
    Terrain with(GameView game, Predicate<SnakeView> snakes) {
        var terrain = new Terrain(this, new int[opensAt.length]);
        for (Item thing : game.items()) {
            boolean underBody = game.hasBody(thing.cell()) && game.crossable(thing.cell());
            if (thing.kind() == Item.Kind.SPROUT || (thing.kind().blocks() && !underBody)) {
                terrain.close(indexOf(thing.cell()), NEVER);
            }
        }
        game.living().filter(snakes).forEach(snake -> terrain.lay(cells(snake), game));
        return terrain;
    }

    Terrain copy() {
        return new Terrain(this, opensAt.clone());
    }

    /** Puts a body on it, head first. A tail may be followed at once. */
    void lay(int[] body, GameView game) {
        for (int i = 0; i < body.length; i++) {
            close(body[i], game.crossable(cellAt(body[i])) ? 0 : body.length - i);
        }
    }

    void close(int cell, int until) {
        opensAt[cell] = Math.max(opensAt[cell], until);
    }

    int opensAt(int cell) {
        return opensAt[cell];
    }

    /** Or {@link #NONE}. Ways count from 0 to 3. */
    int neighbour(int cell, int way) {
        return neighbours[WAYS.length * cell + way];
    }

    /** The cells that a snake can enter in the next step. */
    List<Integer> moves(SnakeView snake) {
        int head = indexOf(snake.head());
        return IntStream.range(0, WAYS.length)
                .filter(way -> WAYS[way] != snake.heading().opposite())
                .mapToObj(way -> neighbour(head, way))
                .filter(cell -> cell != NONE && opensAt[cell] <= 1)
                .toList();
    }

    /** Head first. */
    int[] cells(SnakeView snake) {
        return snake.segments().stream()
                .mapToInt(segment -> indexOf(segment.cell()))
                .toArray();
    }

    /** The steps from one corner to the opposite one, and a few. */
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
