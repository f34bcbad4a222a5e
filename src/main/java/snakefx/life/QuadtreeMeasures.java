package snakefx.life;

import static snakefx.life.Branches.NW;
import static snakefx.life.Branches.SE;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snakefx.life.NodeTable.Root;

/**
 * Measures the nodes of a table that no longer changes. The time that this takes depends only on the number of nodes.
 */
final class QuadtreeMeasures {
    private final Leaves leaves;
    private final Branches branches;
    private final float[] densities;
    private final @Nullable BigInteger[] populations;

    QuadtreeMeasures(NodeTable table) {
        leaves = table.leaves;
        branches = table.branches;
        populations = new BigInteger[branches.count()];
        densities = new float[branches.count()];
        for (int branch = 1; branch < densities.length; branch++) {
            for (int quarter = NW; quarter <= SE; quarter++) {
                densities[branch] += density(branches.child(branch, quarter)) / 4;
            }
        }
    }

    /** Returns the share of a node's cells that are alive. */
    float density(int node) {
        return node < 0 ? (float) leaves.population(node) / (Leaves.SIDE * Leaves.SIDE) : densities[node];
    }

    BigInteger population(int node) {
        if (node <= 0) {
            return BigInteger.valueOf(leaves.population(node));
        }
        BigInteger sum = populations[node];
        if (sum == null) {
            sum = BigInteger.ZERO;
            for (int quarter = NW; quarter <= SE; quarter++) {
                sum = sum.add(population(branches.child(node, quarter)));
            }
            populations[node] = sum;
        }
        return sum;
    }

    double tileCount(Root root) {
        return tileCount(root.node(), root.level(), new double[branches.count()]);
    }

    /** Returns the bounding box of a root's cells, counted from its top left cell. */
    Optional<Bounds> extent(Root root) {
        return Optional.ofNullable(extent(root.node(), root.level(), new HashMap<>()));
    }

    private double tileCount(int node, int level, double[] known) {
        if (node == 0 || level <= TileKey.LEVEL) {
            return node == 0 ? 0 : 1;
        }
        if (known[node] == 0) {
            for (int quarter = NW; quarter <= SE; quarter++) {
                known[node] += tileCount(branches.child(node, quarter), level - 1, known);
            }
        }
        return known[node];
    }

    private @Nullable Bounds extent(int node, int level, Map<Integer, Bounds> known) {
        Bounds extent = known.get(node);
        if (extent != null || node == 0) {
            return extent;
        }
        if (node < 0) {
            extent = Cells.extent(IntStream.range(0, Leaves.SIDE)
                    .mapToLong(row -> leaves.row(node, row))
                    .toArray());
        } else {
            long half = 1L << (level - 1);
            for (int quarter = NW; quarter <= SE; quarter++) {
                Bounds part = extent(branches.child(node, quarter), level - 1, known);
                if (part != null) {
                    Bounds placed = part.moved(half * (quarter % 2), half * (quarter / 2));
                    extent = extent == null ? placed : extent.union(placed);
                }
            }
        }
        known.put(node, Objects.requireNonNull(extent));
        return extent;
    }
}
