package snakefx.life;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntToLongFunction;

/**
 * Holds each distinct square of 16x16 cells once. A leaf's number is negative, and 0 is the empty square. A leaf is
 * four words of four rows each. The rows of a word are in the order 0, 2, 1, 3, which lets {@link LeafKernel} pair them
 * up with one mask.
 */
final class Leaves {
    static final int LEVEL = 4;
    static final int SIDE = 1 << LEVEL;
    static final int WORDS = 4;

    private final HashIndex index = new HashIndex();
    private long[] words = new long[16 * WORDS];
    private int count = 1;

    int count() {
        return count;
    }

    long word(int leaf, int word) {
        return words[-leaf * WORDS + word];
    }

    long row(int leaf, int row) {
        return word(leaf, row / 4) >>> placeOf(row) & 0xFFFF;
    }

    /** Returns a quarter of a leaf as {@link NodeConsumer#addLeaf} takes it. */
    long quarter(int leaf, int quarter) {
        long square = 0;
        for (int row = 0; row < 8; row++) {
            square |= (row(leaf, quarter / 2 * 8 + row) >>> (quarter % 2 * 8) & 0xFF) << (8 * row);
        }
        return square;
    }

    int population(int leaf) {
        int population = 0;
        for (int word = 0; word < WORDS; word++) {
            population += Long.bitCount(word(leaf, word));
        }
        return population;
    }

    /** Returns the leaf whose rows are the low 16 bits of what a function gives. */
    int ofRows(IntToLongFunction rows) {
        var packed = new long[WORDS];
        for (int row = 0; row < SIDE; row++) {
            packed[row / 4] |= (rows.applyAsLong(row) & 0xFFFF) << placeOf(row);
        }
        return of(packed[0], packed[1], packed[2], packed[3]);
    }

    int of(long a, long b, long c, long d) {
        if ((a | b | c | d) == 0) {
            return 0;
        }
        long hash = hash(a, b, c, d);
        int slot = index.firstSlot(hash);
        for (; !index.isFree(slot); slot = index.nextSlot(slot)) {
            int entry = index.candidate(slot, hash);
            int at = entry * WORDS;
            if (((words[at] ^ a) | (words[at + 1] ^ b) | (words[at + 2] ^ c) | (words[at + 3] ^ d)) == 0) {
                return -entry;
            }
        }
        int at = count * WORDS;
        if (at == words.length) {
            words = Arrays.copyOf(words, 2 * at);
        }
        words[at] = a;
        words[at + 1] = b;
        words[at + 2] = c;
        words[at + 3] = d;
        index.put(slot, hash, count++);
        if (index.isCrowded(count)) {
            reindex();
        }
        return 1 - count;
    }

    /**
     * Drops the leaves that are not marked, and returns the new number of each one, by its old number without the sign.
     */
    int[] keep(BitSet marked) {
        var renumbered = new int[count];
        count = 1;
        marked.stream().forEach(entry -> {
            System.arraycopy(words, entry * WORDS, words, count * WORDS, WORDS);
            renumbered[entry] = -count++;
        });
        reindex();
        return renumbered;
    }

    private void reindex() {
        index.rebuild(count, entry -> hash(word(-entry, 0), word(-entry, 1), word(-entry, 2), word(-entry, 3)));
    }

    private static int placeOf(int row) {
        return (row & 1) << 5 | (row & 2) << 3;
    }

    private static long hash(long a, long b, long c, long d) {
        return HashIndex.mix(HashIndex.mix(a, b), HashIndex.mix(c, d) >>> 7);
    }
}
