package snakefx.bot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The labels of one step of a search: for each cell the best with debt and the best without. Each has the set of cells
 * and posts on its way. Two layers take turns, so the sets are one array that is never made anew.
 */
final class Layer {
    private final Streets streets;
    private final int wordsPerNode;
    private final List<SearchNode> nodes = new ArrayList<>();
    /** For each cell, without debt and with, the label's place in the list plus 1. */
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

    /** Whether the way of the label in a slot has touched a cell or a post. */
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

    /** Takes a label, unless it has a better one of the same kind for that cell. */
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

    /** Ends the offers. Of too many labels it keeps the most promising, and always one without debt. */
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
