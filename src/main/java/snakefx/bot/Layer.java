package snakefx.bot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * A layer holds the nodes of one search depth: for each cell, the best node with a loop and the best without. Each node
 * has a bit set of the cells and vertices that its path has visited. The search alternates between two layers, so each
 * keeps its bit sets in one array that it reuses.
 */
final class Layer {
    private final Streets streets;
    private final int wordsPerNode;
    private final List<SearchNode> nodes = new ArrayList<>();
    /** Each cell has two entries, without a loop and with one. An entry is the node's slot plus 1, or 0 for none. */
    private final int[] slotByKey;

    private long[] visited = {};

    Layer(Streets streets) {
        this.streets = streets;
        this.wordsPerNode = (streets.idCount() + Long.SIZE - 1) / Long.SIZE;
        this.slotByKey = new int[2 * streets.size().area()];
    }

    int size() {
        return nodes.size();
    }

    SearchNode get(int slot) {
        return nodes.get(slot);
    }

    /** Returns whether the path of the node in a slot has visited the cell or vertex with this id. */
    boolean hasVisited(int slot, int id) {
        return (visited[slot * wordsPerNode + id / Long.SIZE] & 1L << id) != 0;
    }

    void start(int head) {
        clear();
        nodes.add(new SearchNode(head, 0, 0, null, 0));
        visited = visited.length == 0 ? new long[wordsPerNode] : visited;
        Arrays.fill(visited, 0, wordsPerNode, 0);
        visit(0, head);
    }

    void clear() {
        nodes.clear();
    }

    /** Keeps the offered node unless the layer has one at least as good for the same cell and loop status. */
    void offer(int cell, double cost, int loopUntil, SearchNode parent, int parentSlot) {
        int key = key(cell, loopUntil);
        if (slotByKey[key] == 0) {
            nodes.add(new SearchNode(cell, cost, loopUntil, parent, parentSlot));
            slotByKey[key] = nodes.size();
        } else if (SearchNode.rank(cost, loopUntil)
                < nodes.get(slotByKey[key] - 1).rank()) {
            nodes.set(slotByKey[key] - 1, new SearchNode(cell, cost, loopUntil, parent, parentSlot));
        }
    }

    /**
     * Completes the layer after the last offer. It keeps the {@code maxNodes} nodes with the lowest priority values,
     * and always one without a loop, so that a safe path survives.
     */
    void finish(Layer previous, int maxNodes, ToDoubleFunction<SearchNode> priority) {
        nodes.forEach(node -> slotByKey[key(node.cell(), node.loopUntil())] = 0);
        if (nodes.size() > maxNodes) {
            nodes.sort(Comparator.comparingDouble(priority));
            nodes.stream()
                    .filter(node -> node.loopUntil() == 0)
                    .findFirst()
                    .filter(node -> nodes.indexOf(node) >= maxNodes)
                    .ifPresent(node -> nodes.set(maxNodes - 1, node));
            nodes.subList(maxNodes, nodes.size()).clear();
        }
        if (visited.length < nodes.size() * wordsPerNode) {
            visited = new long[2 * nodes.size() * wordsPerNode];
        }
        for (int slot = 0; slot < nodes.size(); slot++) {
            System.arraycopy(
                    previous.visited,
                    get(slot).parentSlot() * wordsPerNode,
                    visited,
                    slot * wordsPerNode,
                    wordsPerNode);
            visit(slot, get(slot).cell());
        }
    }

    private void visit(int slot, int cell) {
        setBit(slot, cell);
        setBit(slot, streets.block(cell));
        setBit(slot, streets.corner(cell));
    }

    private void setBit(int slot, int id) {
        visited[slot * wordsPerNode + id / Long.SIZE] |= 1L << id;
    }

    private static int key(int cell, int loopUntil) {
        return 2 * cell + (loopUntil == 0 ? 0 : 1);
    }
}
