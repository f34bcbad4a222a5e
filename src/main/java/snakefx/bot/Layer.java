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
    private final int words;
    private final List<SearchNode> labels = new ArrayList<>();
    /** For each cell, without debt and with, the label's place in the list plus 1. */
    private final int[] places;

    private long[] touched = {};

    Layer(Streets streets) {
        this.streets = streets;
        this.words = (streets.places() + Long.SIZE - 1) / Long.SIZE;
        this.places = new int[2 * streets.size().area()];
    }

    int size() {
        return labels.size();
    }

    SearchNode get(int slot) {
        return labels.get(slot);
    }

    /** Whether the way of the label in a slot has touched a cell or a post. */
    boolean touches(int slot, int place) {
        return (touched[slot * words + place / Long.SIZE] & 1L << place) != 0;
    }

    void start(int head) {
        clear();
        labels.add(new SearchNode(head, 0, 0, null, 0));
        touched = touched.length == 0 ? new long[words] : touched;
        Arrays.fill(touched, 0, words, 0);
        touch(0, head);
    }

    void clear() {
        labels.clear();
    }

    /** Takes a label, unless it has a better one of the same kind for that cell. */
    void offer(int cell, double cost, int debt, SearchNode before, int slot) {
        int key = key(cell, debt);
        if (places[key] == 0) {
            labels.add(new SearchNode(cell, cost, debt, before, slot));
            places[key] = labels.size();
        } else if (SearchNode.rank(cost, debt) < labels.get(places[key] - 1).rank()) {
            labels.set(places[key] - 1, new SearchNode(cell, cost, debt, before, slot));
        }
    }

    /** Ends the offers. Of too many labels it keeps the most promising, and always one without debt. */
    void close(Layer previous, int most, ToDoubleFunction<SearchNode> outlook) {
        labels.forEach(label -> places[key(label.cell(), label.debt())] = 0);
        if (labels.size() > most) {
            labels.sort(Comparator.comparingDouble(outlook));
            labels.stream()
                    .filter(label -> label.debt() == 0)
                    .findFirst()
                    .filter(label -> labels.indexOf(label) >= most)
                    .ifPresent(label -> labels.set(most - 1, label));
            labels.subList(most, labels.size()).clear();
        }
        if (touched.length < labels.size() * words) {
            touched = new long[2 * labels.size() * words];
        }
        for (int slot = 0; slot < labels.size(); slot++) {
            System.arraycopy(previous.touched, get(slot).slot() * words, touched, slot * words, words);
            touch(slot, get(slot).cell());
        }
    }

    private void touch(int slot, int cell) {
        set(slot, cell);
        set(slot, streets.block(cell));
        set(slot, streets.corner(cell));
    }

    private void set(int slot, int place) {
        touched[slot * words + place / Long.SIZE] |= 1L << place;
    }

    private static int key(int cell, int debt) {
        return 2 * cell + (debt == 0 ? 0 : 1);
    }
}
