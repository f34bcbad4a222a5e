package snakefx.life;

import static snakefx.life.Branches.NE;
import static snakefx.life.Branches.NW;
import static snakefx.life.Branches.SE;
import static snakefx.life.Branches.SW;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * Holds the nodes of quadtrees. A node of level k is a square with a side of 2^k cells, and is known by its number.
 * Equal squares have equal numbers.
 */
final class NodeTable {
    /** A root is always a branch. */
    static final int LOWEST_ROOT = Leaves.LEVEL + 1;

    /** A node takes at most about this many bytes, with its index and with the room that growing needs. */
    static final int BYTES_A_NODE = 96;

    /** The top node of a tree, with its level. */
    record Root(int node, int level) {}

    final Leaves leaves = new Leaves();
    final Branches branches = new Branches();

    int size() {
        return leaves.count() + branches.count();
    }

    /** Returns a root of twice the side, with empty space round the old one. */
    Root expanded(Root root) {
        int node = root.node();
        return new Root(
                branches.of(
                        branches.of(0, 0, 0, branches.child(node, NW)),
                        branches.of(0, 0, branches.child(node, NE), 0),
                        branches.of(0, branches.child(node, SW), 0, 0),
                        branches.of(branches.child(node, SE), 0, 0, 0)),
                root.level() + 1);
    }

    Root expandedTo(Root root, int level) {
        return root.level() >= level ? root : expandedTo(expanded(root), level);
    }

    /** Returns the middle of a root, with half its side. */
    Root middle(Root root) {
        int node = root.node();
        return new Root(
                middle(
                        branches.child(node, NW),
                        branches.child(node, NE),
                        branches.child(node, SW),
                        branches.child(node, SE)),
                root.level() - 1);
    }

    /** Returns the middle of four branches, which is as large as each of them. */
    int middle(int nw, int ne, int sw, int se) {
        return branches.of(
                branches.child(nw, SE), branches.child(ne, SW), branches.child(sw, NE), branches.child(se, NW));
    }

    /** Returns the smallest root that holds the same cells. */
    Root trimmed(Root root) {
        return root.level() > LOWEST_ROOT && expanded(middle(root)).equals(root) ? trimmed(middle(root)) : root;
    }

    /** Copies a tree from another table, without its remembered results. */
    Root copy(NodeTable source, Root root) {
        return new Root(copy(source, root.node(), new HashMap<>()), root.level());
    }

    /**
     * Drops every node that neither the given ones nor their results need. If it leaves at most {@code wantedSize}
     * nodes, the results of all that stays are kept too.
     *
     * @return the new number of each node, by its old number
     */
    IntUnaryOperator collect(int[] needed, int wantedSize) {
        var marks = new Marks(needed, true);
        if (marks.count() > wantedSize) {
            marks = new Marks(needed, false);
        }
        return branches.keep(marks.ofBranches, leaves.keep(marks.ofLeaves));
    }

    private int copy(NodeTable source, int node, Map<Integer, Integer> copies) {
        if (node <= 0) {
            Leaves from = source.leaves;
            return leaves.of(from.word(node, 0), from.word(node, 1), from.word(node, 2), from.word(node, 3));
        }
        Integer copy = copies.get(node);
        if (copy == null) {
            copy = branches.of(
                    copy(source, source.branches.child(node, NW), copies),
                    copy(source, source.branches.child(node, NE), copies),
                    copy(source, source.branches.child(node, SW), copies),
                    copy(source, source.branches.child(node, SE), copies));
            copies.put(node, copy);
        }
        return copy;
    }

    private final class Marks {
        final BitSet ofLeaves = new BitSet();
        final BitSet ofBranches = new BitSet();
        private final boolean followsResults;

        Marks(int[] needed, boolean followsResults) {
            this.followsResults = followsResults;
            for (int node : needed) {
                mark(node);
                mark(branches.result(node));
            }
        }

        int count() {
            return ofLeaves.cardinality() + ofBranches.cardinality();
        }

        private void mark(int node) {
            if (node < 0) {
                ofLeaves.set(-node);
            } else if (node > 0 && !ofBranches.get(node)) {
                ofBranches.set(node);
                for (int quarter = NW; quarter <= SE; quarter++) {
                    mark(branches.child(node, quarter));
                }
                mark(followsResults ? branches.result(node) : 0);
            }
        }
    }
}
