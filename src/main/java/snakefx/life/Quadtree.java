package snakefx.life;

import static snakefx.life.Branches.NW;
import static snakefx.life.Branches.SE;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import snakefx.life.NodeTable.Root;

/**
 * Live cells in a quadtree whose equal squares are stored once, so that it can stand for more cells than any memory
 * holds. Only its middle 2^62 by 2^62 cells have coordinates. Those beyond are counted and run, but cannot be seen.
 */
public final class Quadtree implements LiveCells {
    /** As in a macrocell file, the root's south-east quarter begins in column 0 of this row. */
    static final int MIDDLE_ROW = 1;

    private static final int HIGHEST_LEVEL_IN_REACH = 62;

    /** Receives a node that is not empty, with its top left cell. */
    private interface Visitor {
        void visit(int node, long x, long y);
    }

    private final NodeTable table = new NodeTable();
    private final Root root;
    private final Root inReach;
    private final QuadtreeMeasures measures;

    /** Copies a tree out of a table, which may then change. */
    Quadtree(NodeTable source, Root sourceRoot) {
        root = table.trimmed(table.copy(source, sourceRoot));
        Root middle = root;
        while (middle.level() > HIGHEST_LEVEL_IN_REACH) {
            middle = table.middle(middle);
        }
        inReach = middle;
        measures = new QuadtreeMeasures(table);
    }

    @Override
    public BigInteger population() {
        return measures.population(root.node());
    }

    @Override
    public Optional<Bounds> boundingBox() {
        long corner = -(1L << (inReach.level() - 1));
        return measures.extent(inReach).map(extent -> extent.moved(corner, corner + MIDDLE_ROW));
    }

    @Override
    public double tileCount() {
        return measures.tileCount(root);
    }

    @Override
    public void forEachRow(Bounds area, RowConsumer consumer) {
        // Counting first lets a pattern that is far too large be refused at once.
        var tiles = new AtomicInteger();
        visit(area, TileKey.LEVEL, (node, x, y) -> {
            if (tiles.incrementAndGet() > TileKey.MAX_TILES) {
                throw TileKey.tooManyTiles();
            }
        });
        visitRows(area, consumer);
    }

    @Override
    public void addTo(DensityGrid grid) {
        if (grid.shift() < Leaves.LEVEL) {
            visitRows(grid.area(), grid);
            return;
        }
        int level = Math.min(grid.shift(), inReach.level() - 1);
        visit(
                grid.area(),
                level,
                (node, x, y) -> grid.add(x, y, Math.scalb(measures.density(node), 2 * (level - grid.shift()))));
    }

    @Override
    public Quadtree with(Cells cells, boolean alive) {
        var both = new NodeTable();
        Root mask = cells.packed().copyInto(both);
        int level = Math.max(root.level(), mask.level());
        int combined = combine(
                both,
                both.expandedTo(copyInto(both), level).node(),
                both.expandedTo(mask, level).node(),
                alive);
        return new Quadtree(both, new Root(combined, level));
    }

    @Override
    public Cells unpacked() {
        if (!TileUniverse.canRun(this)) {
            requireWithinLimits();
        }
        var cells = new Cells.Builder(World.PLANE);
        visitRows(World.PLANE.bounds(), cells);
        return cells.build();
    }

    @Override
    public boolean isWithin(long distance) {
        return root.equals(inReach) && LiveCells.super.isWithin(distance);
    }

    @Override
    public long bytes() {
        return (long) table.size() * NodeTable.BYTES_A_NODE;
    }

    @Override
    public Quadtree packed() {
        return this;
    }

    /** Reports each distinct node once, with the root last. */
    public void forEachNode(NodeConsumer consumer) {
        report(root.node(), root.level(), consumer, new HashMap<>(), new HashMap<>());
    }

    Root copyInto(NodeTable other) {
        return other.copy(table, root);
    }

    @Override
    public boolean equals(Object other) {
        var both = new NodeTable();
        return other instanceof Quadtree tree
                && (tree == this
                        || (tree.hashCode() == hashCode() && tree.copyInto(both).equals(copyInto(both))));
    }

    @Override
    public int hashCode() {
        return population().hashCode();
    }

    private void visitRows(Bounds area, RowConsumer consumer) {
        visit(area, Leaves.LEVEL, (leaf, x, y) -> {
            for (int row = 0; row < Leaves.SIDE; row++) {
                consumer.addRow(x, y + row, table.leaves.row(leaf, row));
            }
        });
    }

    private void visit(Bounds area, int wantedLevel, Visitor visitor) {
        long corner = -(1L << (inReach.level() - 1));
        visit(inReach.node(), inReach.level(), corner, corner + MIDDLE_ROW, area, wantedLevel, visitor);
    }

    private void visit(int node, int level, long x, long y, Bounds area, int wantedLevel, Visitor visitor) {
        long side = 1L << level;
        if (node == 0 || x > area.right() || y > area.bottom() || x + side <= area.left() || y + side <= area.top()) {
            return;
        }
        if (level <= wantedLevel) {
            visitor.visit(node, x, y);
            return;
        }
        for (int quarter = NW; quarter <= SE; quarter++) {
            long left = x + side / 2 * (quarter % 2);
            long top = y + side / 2 * (quarter / 2);
            visit(table.branches.child(node, quarter), level - 1, left, top, area, wantedLevel, visitor);
        }
    }

    private int report(
            int node, int level, NodeConsumer consumer, Map<Integer, Integer> nodes, Map<Long, Integer> squares) {
        Integer number = node == 0 ? Integer.valueOf(0) : nodes.get(node);
        if (number == null) {
            var quarters = new int[4];
            for (int quarter = NW; quarter <= SE; quarter++) {
                if (node > 0) {
                    quarters[quarter] =
                            report(table.branches.child(node, quarter), level - 1, consumer, nodes, squares);
                } else {
                    long square = table.leaves.quarter(node, quarter);
                    quarters[quarter] = square == 0 ? 0 : squares.computeIfAbsent(square, consumer::addLeaf);
                }
            }
            number = consumer.addNode(level, quarters);
            nodes.put(node, number);
        }
        return number;
    }

    private static int combine(NodeTable table, int node, int mask, boolean alive) {
        if (mask == 0) {
            return node;
        }
        if (mask < 0) {
            Leaves leaves = table.leaves;
            return leaves.ofRows(row -> alive
                    ? leaves.row(node, row) | leaves.row(mask, row)
                    : leaves.row(node, row) & ~leaves.row(mask, row));
        }
        var quarters = new int[4];
        Arrays.setAll(
                quarters, i -> combine(table, table.branches.child(node, i), table.branches.child(mask, i), alive));
        return table.branches.of(quarters[0], quarters[1], quarters[2], quarters[3]);
    }
}
