package snakefx.content.twist;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import snakefx.engine.TwistContext;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Item;
import snakefx.life.Bounds;
import snakefx.life.Cells;
import snakefx.life.Pattern;
import snakefx.life.Rule;
import snakefx.life.Universe;
import snakefx.life.World;

/** One pattern of {@link Living} as it grows. Each runs by itself, and is only crowded out by the others. */
final class BrambleColony {
    private static final int STEPS_A_GENERATION = 4;
    private static final int GENERATIONS = 30;
    private static final int WILTS_FROM = 27;
    private static final int CLEAR_OF_HEADS = 2;

    private final TwistContext context;
    private final GameView game;
    private List<Cell> brambles;
    /** The coming generation: the brambles that will survive, and the sprouts. */
    private List<Cell> coming = List.of();

    private int age;

    BrambleColony(TwistContext context, List<Cell> seed) {
        this.context = context;
        this.game = context.game();
        this.brambles = seed;
        plant();
    }

    static List<Cell> cells(Cells cells, long shiftX, long shiftY) {
        var shifted = new ArrayList<Cell>();
        cells.forEachRun((x, y, length) -> LongStream.range(x, x + length)
                .forEach(each -> shifted.add(new Cell((int) (each + shiftX), (int) (y + shiftY)))));
        return shifted;
    }

    boolean gone() {
        return brambles.isEmpty();
    }

    void step() {
        if (++age % STEPS_A_GENERATION == 0) {
            List<Cell> sprouts = coming.stream()
                    .filter(cell -> game.has(Item.Kind.SPROUT, cell))
                    .toList();
            List<Cell> next = Stream.concat(
                            brambles.stream().filter(coming::contains),
                            sprouts.stream().filter(cell -> context.distanceToHeads(cell) > CLEAR_OF_HEADS))
                    .toList();
            brambles.forEach(context::remove);
            sprouts.forEach(context::remove);
            brambles = next;
            plant();
        }
    }

    /** Puts this generation on the board, and sprouts where the next has room. */
    private void plant() {
        int generation = age / STEPS_A_GENERATION;
        Item.Kind kind = generation < WILTS_FROM ? Item.Kind.BRAMBLE : Item.Kind.WILTED_BRAMBLE;
        brambles.forEach(cell -> context.put(new Item(kind, cell)));
        coming = generation + 1 == GENERATIONS
                ? List.of()
                : nextGeneration().stream()
                        .filter(cell -> brambles.contains(cell) || context.free(cell))
                        .toList();
        coming.stream().filter(context::free).forEach(cell -> context.put(new Item(Item.Kind.SPROUT, cell)));
    }

    private List<Cell> nextGeneration() {
        Board board = game.board();
        var world = new World(board.size().width(), board.size().height(), board.edges() == Edges.WRAP);
        Bounds bounds = world.bounds();
        var alive = new Cells.Builder(world);
        brambles.forEach(cell -> alive.add(cell.x() + bounds.left(), cell.y() + bounds.top(), 1));
        var universe = new Universe(new Pattern(Rule.CONWAY.in(world), 0, alive.build()));
        universe.advance(1);
        return cells(universe.snapshot().cells(), -bounds.left(), -bounds.top());
    }
}
