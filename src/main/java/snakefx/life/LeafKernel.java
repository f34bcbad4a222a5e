package snakefx.life;

import static snakefx.life.Adder.majority;

/**
 * Runs a square of four leaves for a few generations. Each word holds two rows of 32 cells, the upper in its low half.
 */
final class LeafKernel {
    /** Selects a leaf's rows 0 and 1 from one of its words. */
    private static final long PAIR = 0x0000_FFFF_0000_FFFFL;

    /** A leaf has this many words of two rows, and its middle is this many cells from the square's edge. */
    private static final int HALF_LEAF = Leaves.SIDE / 2;

    private final Leaves leaves;
    private final Adder adder;
    private final long[] pairs = new long[Leaves.SIDE];

    LeafKernel(Leaves leaves, Adder adder) {
        this.leaves = leaves;
        this.adder = adder;
    }

    /** Returns the leaf in the middle of the square after 0, 1, 2, 4 or 8 generations. */
    int advance(int nw, int ne, int sw, int se, int generations) {
        load(nw, ne, 0);
        load(sw, se, HALF_LEAF);
        int first = (HALF_LEAF - generations) / 2;
        if (generations == 1) {
            for (int i = first; i <= first + HALF_LEAF; i++) {
                pairs[i] = between(pairs[i], pairs[i + 1]);
            }
        }
        // Each generation loses a row at the top and at the bottom, and so takes one word fewer.
        for (int count = HALF_LEAF + generations - 1; count >= HALF_LEAF; count--) {
            step(first, first + count);
        }
        return leaves.of(middleOf(first), middleOf(first + 2), middleOf(first + 4), middleOf(first + 6));
    }

    private void load(int west, int east, int first) {
        for (int word = 0; word < Leaves.WORDS; word++) {
            long left = leaves.word(west, word);
            long right = leaves.word(east, word);
            pairs[first + 2 * word] = (left & PAIR) | (right & PAIR) << Leaves.SIDE;
            pairs[first + 2 * word + 1] = (left >>> Leaves.SIDE & PAIR) | (right & ~PAIR);
        }
    }

    /** Replaces each word with the next generation of the two rows that lie between it and the word after it. */
    private void step(int first, int end) {
        long upper = pairs[first];
        long onesAbove = upper << 1 ^ upper ^ upper >>> 1;
        long twosAbove = majority(upper << 1, upper, upper >>> 1);
        for (int i = first; i < end; i++) {
            long lower = pairs[i + 1];
            long onesBelow = lower << 1 ^ lower ^ lower >>> 1;
            long twosBelow = majority(lower << 1, lower, lower >>> 1);
            pairs[i] = adder.next(
                    between(upper, lower),
                    onesAbove,
                    twosAbove,
                    between(onesAbove, onesBelow),
                    between(twosAbove, twosBelow),
                    onesBelow,
                    twosBelow);
            upper = lower;
            onesAbove = onesBelow;
            twosAbove = twosBelow;
        }
    }

    private long middleOf(int pair) {
        return (pairs[pair] >>> HALF_LEAF & PAIR) | (pairs[pair + 1] << HALF_LEAF & ~PAIR);
    }

    private static long between(long upper, long lower) {
        return upper >>> Integer.SIZE | lower << Integer.SIZE;
    }
}
