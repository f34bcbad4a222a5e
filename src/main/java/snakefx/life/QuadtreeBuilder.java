package snakefx.life;

import java.util.Arrays;
import snakefx.common.RefusalException;
import snakefx.life.NodeTable.Root;

/**
 * Builds a quadtree whose root is the last node that it receives. It refuses a bad node with a {@link
 * RefusalException}.
 */
public final class QuadtreeBuilder implements NodeConsumer {
    public static final int MOST_NODES = 4_000_000;
    public static final int HIGHEST_LEVEL = 1000;

    private final NodeTable table = new NodeTable();

    /** Each is the cells of a square of 8x8, or else the number of a node in the table. */
    private long[] contents = new long[64];

    private short[] levels = new short[contents.length];
    private int count;

    @Override
    public int addLeaf(long cells) {
        return add(cells, LEAF_LEVEL);
    }

    @Override
    public int addNode(int level, int[] quarters) {
        if (level <= LEAF_LEVEL || level > HIGHEST_LEVEL) {
            throw new RefusalException("life.level", HIGHEST_LEVEL, level);
        }
        var parts = new long[quarters.length];
        Arrays.setAll(parts, i -> contentOf(quarters[i], level - 1));
        return add(
                level == Leaves.LEVEL
                        ? table.leaves.ofRows(row ->
                                rowOf(parts[row / 8 * 2], row) | rowOf(parts[row / 8 * 2 + 1], row) << 8)
                        : table.branches.of((int) parts[0], (int) parts[1], (int) parts[2], (int) parts[3]),
                level);
    }

    public Quadtree build() {
        long last = contents[count];
        if (levels[count] > Leaves.LEVEL) {
            return new Quadtree(table, new Root((int) last, levels[count]));
        }
        // A root that is too small to be a branch is laid out cell by cell, round the same middle.
        int side = 1 << levels[count];
        var cells = new Cells.Builder(World.PLANE);
        for (int row = 0; row < side; row++) {
            long bits = side == Leaves.SIDE ? table.leaves.row((int) last, row) : rowOf(last, row);
            cells.addRow(-side / 2, Quadtree.MIDDLE_ROW - side / 2 + row, bits);
        }
        return cells.build().packed();
    }

    private long contentOf(int child, int level) {
        if (child < 0 || child > count) {
            throw new RefusalException("life.child", child, count);
        }
        if (child > 0 && levels[child] != level) {
            throw new RefusalException("life.child-size", child, levels[child], level);
        }
        return contents[child];
    }

    private int add(long content, int level) {
        if (count == MOST_NODES) {
            throw new RefusalException("life.nodes");
        }
        if (++count == contents.length) {
            contents = Arrays.copyOf(contents, 2 * count);
            levels = Arrays.copyOf(levels, 2 * count);
        }
        contents[count] = content;
        levels[count] = (short) level;
        return count;
    }

    private static long rowOf(long square, int row) {
        return square >>> (row % 8 * 8) & 0xFF;
    }
}
