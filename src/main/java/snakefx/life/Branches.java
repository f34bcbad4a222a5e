package snakefx.life;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntUnaryOperator;

/**
 * Holds each distinct square that is larger than a leaf once, as its four quarters and its remembered future. A
 * branch's number is positive, and larger than those of its quarters. The number 0 is an empty square of any size.
 */
final class Branches {
    static final int NW = 0;
    static final int NE = 1;
    static final int SW = 2;
    static final int SE = 3;

    private static final int RESULT = 4;
    private static final int FIELDS = 5;

    /** The result's field also holds the step that the result is for, plus one, in this many low bits. */
    private static final int STEP_BITS = 6;

    private static final int STEP_MASK = (1 << STEP_BITS) - 1;

    private final HashIndex index = new HashIndex();
    private int[] fields = new int[16 * FIELDS];
    private int count = 1;

    /** Only its being written matters, which keeps the compiler from dropping the reads of {@link #prefetch}. */
    @SuppressWarnings("UnusedVariable")
    private int prefetched;

    int count() {
        return count;
    }

    int child(int branch, int quarter) {
        return fields[branch * FIELDS + quarter];
    }

    boolean hasResult(int branch, int step) {
        return (fields[branch * FIELDS + RESULT] & STEP_MASK) == step + 1;
    }

    /** Returns the branch's remembered result, which is 0 if it has none. */
    int result(int branch) {
        return fields[branch * FIELDS + RESULT] >> STEP_BITS;
    }

    void setResult(int branch, int step, int result) {
        fields[branch * FIELDS + RESULT] = result << STEP_BITS | (step + 1);
    }

    /**
     * Reads the memory that {@link #of} will need. Nothing here branches on what is read, so the processor can wait for
     * several such calls at once.
     */
    void prefetch(int nw, int ne, int sw, int se) {
        prefetched += fields[index.entryIn(index.firstSlot(hash(nw, ne, sw, se))) * FIELDS];
    }

    int of(int nw, int ne, int sw, int se) {
        if ((nw | ne | sw | se) == 0) {
            return 0;
        }
        long hash = hash(nw, ne, sw, se);
        int slot = index.firstSlot(hash);
        for (; !index.isFree(slot); slot = index.nextSlot(slot)) {
            int entry = index.candidate(slot, hash);
            int at = entry * FIELDS;
            if (((fields[at] ^ nw) | (fields[at + NE] ^ ne) | (fields[at + SW] ^ sw) | (fields[at + SE] ^ se)) == 0) {
                return entry;
            }
        }
        index.put(slot, hash, count);
        return add(nw, ne, sw, se);
    }

    /**
     * Drops the branches that are not marked, and the results that are dropped or lie in dropped leaves.
     *
     * @param leaves what {@link Leaves#keep} returned
     * @return the new number of each node, by its old number. That of a dropped node is 0
     */
    IntUnaryOperator keep(BitSet marked, int[] leaves) {
        var branches = new int[count];
        count = 1;
        marked.stream().forEach(entry -> branches[entry] = count++);
        IntUnaryOperator renumbered = node -> node < 0 ? leaves[-node] : branches[node];
        marked.stream().forEach(entry -> {
            int at = branches[entry] * FIELDS;
            int step = fields[entry * FIELDS + RESULT] & STEP_MASK;
            int result = renumbered.applyAsInt(result(entry));
            boolean isKept = result != 0 || result(entry) == 0;
            for (int quarter = NW; quarter <= SE; quarter++) {
                fields[at + quarter] = renumbered.applyAsInt(child(entry, quarter));
            }
            fields[at + RESULT] = isKept ? result << STEP_BITS | step : 0;
        });
        reindex();
        return renumbered;
    }

    private int add(int nw, int ne, int sw, int se) {
        int at = count++ * FIELDS;
        if (at == fields.length) {
            fields = Arrays.copyOf(fields, 2 * at);
        }
        fields[at] = nw;
        fields[at + NE] = ne;
        fields[at + SW] = sw;
        fields[at + SE] = se;
        fields[at + RESULT] = 0;
        if (index.isCrowded(count)) {
            reindex();
        }
        return count - 1;
    }

    private void reindex() {
        index.rebuild(count, entry -> hash(child(entry, NW), child(entry, NE), child(entry, SW), child(entry, SE)));
    }

    private static long hash(int nw, int ne, int sw, int se) {
        return HashIndex.mix(((long) nw << 32) + ne, ((long) sw << 32) + se);
    }
}
