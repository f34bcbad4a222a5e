package snakefx.content.twist;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;

/**
 * What no move changes in a puzzle with {@link Gravity}. Cells are numbered on the board with a border round it, so
 * that a neighbour is always a fixed number away.
 */
final class Landscape {
    static final int AIR = -1;
    static final int GROUND = -2;
    static final int SPIKE = -3;
    static final int APPLE = -4;

    /** The row below the board, which blocks a move and holds nothing. */
    static final int ABYSS = -5;

    final int stride;
    final int[] apples;
    final int[] exits;

    /** The cells of each set of plates, and of the gates that it opens. */
    final int[][] plates;

    final int[][] gates;

    final List<ItemType> blocks;

    /** The cells of each block, counted from its first. */
    final int[][] shapes;

    private final Board board;
    private final List<Item> items;

    Landscape(Board board, List<Item> levelItems) {
        this.board = board;
        items = levelItems;
        stride = board.size().width() + 2;
        apples = placed(ItemType.APPLE);
        exits = placed(Exit.CLOSED);
        List<Gates.GateSet> sets = Gates.SETS.stream()
                .filter(set -> placed(set.closed()).length > 0)
                .toList();
        plates = sets.stream().map(set -> placed(set.plate())).toArray(int[][]::new);
        gates = sets.stream().map(set -> placed(set.closed())).toArray(int[][]::new);
        blocks = Blocks.ALL.stream().filter(block -> placed(block).length > 0).toList();
        shapes = blocks.stream()
                .map(this::placed)
                .map(cells -> IntStream.of(cells).map(cell -> cell - cells[0]).toArray())
                .toArray(int[][]::new);
    }

    /** Returns what each cell holds without apples, snakes and blocks. */
    int[] bare() {
        int[] content = new int[stride * (board.size().height() + 2)];
        Arrays.fill(content, GROUND);
        Arrays.fill(content, content.length - stride, content.length, ABYSS);
        board.size()
                .cells()
                .filter(cell -> !board.walls().contains(cell))
                .forEach(cell -> content[numberOf(cell)] = AIR);
        for (Item item : items) {
            if (item.is(Gravity.SPIKE) || item.type().isWall()) {
                content[numberOf(item.cell())] = item.is(Gravity.SPIKE) ? SPIKE : GROUND;
            }
        }
        return content;
    }

    int numberOf(Cell cell) {
        return (cell.y() + 1) * stride + cell.x() + 1;
    }

    private int[] placed(ItemType type) {
        return items.stream()
                .filter(item -> item.is(type))
                .mapToInt(item -> numberOf(item.cell()))
                .toArray();
    }
}
