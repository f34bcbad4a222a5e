package snakefx.life;

import java.util.HashMap;
import java.util.Map;
import snakefx.life.NodeTable.Root;

/** Packs tiles into a quadtree, by joining them in fours until one node is left. */
final class QuadtreePacker {
    private static final long[] NO_CELLS = new long[TileKey.SIDE];

    private final NodeTable table = new NodeTable();

    private QuadtreePacker() {}

    static Quadtree pack(Cells cells) {
        return new QuadtreePacker().build(cells);
    }

    private Quadtree build(Cells cells) {
        Map<TileKey, Integer> nodes = new HashMap<>();
        for (TileKey key : cells.tiles.keySet()) {
            // The tree's rows lie one lower than the tiles', so a tile's first row belongs to the node above.
            nodes.computeIfAbsent(key, it -> nodeAt(it, cells));
            nodes.computeIfAbsent(new TileKey(key.x(), key.y() - 1), it -> nodeAt(it, cells));
        }
        int level = TileKey.LEVEL;
        while (!nodes.keySet().stream().allMatch(key -> key.x() >> 1 == key.x() && key.y() >> 1 == key.y())) {
            nodes = parentsOf(nodes);
            level++;
        }
        return new Quadtree(table, new Root(join(nodes, -1, -1), level + 1));
    }

    private Map<TileKey, Integer> parentsOf(Map<TileKey, Integer> nodes) {
        var parents = new HashMap<TileKey, Integer>();
        for (TileKey key : nodes.keySet()) {
            parents.computeIfAbsent(new TileKey(key.x() >> 1, key.y() >> 1), it -> join(nodes, 2 * it.x(), 2 * it.y()));
        }
        return parents;
    }

    private int join(Map<TileKey, Integer> nodes, int left, int top) {
        return table.branches.of(
                nodes.getOrDefault(new TileKey(left, top), 0),
                nodes.getOrDefault(new TileKey(left + 1, top), 0),
                nodes.getOrDefault(new TileKey(left, top + 1), 0),
                nodes.getOrDefault(new TileKey(left + 1, top + 1), 0));
    }

    private int nodeAt(TileKey key, Cells cells) {
        var rows = new long[TileKey.SIDE];
        System.arraycopy(cells.tiles.getOrDefault(key, NO_CELLS), 1, rows, 0, TileKey.SIDE - 1);
        rows[TileKey.SIDE - 1] = cells.tiles.getOrDefault(new TileKey(key.x(), key.y() + 1), NO_CELLS)[0];
        return node(rows, 0, 0, TileKey.SIDE);
    }

    private int node(long[] rows, int left, int top, int side) {
        int half = side / 2;
        return side == Leaves.SIDE
                ? table.leaves.ofRows(row -> rows[top + row] >>> left)
                : table.branches.of(
                        node(rows, left, top, half),
                        node(rows, left + half, top, half),
                        node(rows, left, top + half, half),
                        node(rows, left + half, top + half, half));
    }
}
