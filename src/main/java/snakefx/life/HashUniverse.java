package snakefx.life;

import static snakefx.life.Branches.NE;
import static snakefx.life.Branches.NW;
import static snakefx.life.Branches.SE;
import static snakefx.life.Branches.SW;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.function.IntUnaryOperator;
import snakefx.common.RefusalException;
import snakefx.life.NodeTable.Root;

/**
 * Runs a pattern on the open plane with Gosper's HashLife. The result of a node of level k is its middle after up to
 * 2^(k-2) generations. Each result is remembered, so whatever repeats in space or in time is computed once.
 */
final class HashUniverse implements Universe {

    private static final int USUAL_CAPACITY =
            (int) Math.min(1 << 24, Runtime.getRuntime().maxMemory() / NodeTable.BYTES_A_NODE);

    private static final int RESULTS_BETWEEN_CHECKS = 1024;

    /** Ends a step. The results so far are remembered, so a step that begins again soon gets back to where it was. */
    private static final class Interruption extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Interruption() {
            super(null, null, false, false);
        }
    }

    private final Rule rule;
    private final int capacity;
    private final NodeTable table = new NodeTable();
    private final Branches branches = table.branches;
    private final LeafKernel kernel;
    private Root root;
    private long generation;
    private long work;

    /** A step runs 2 to the power of this many generations. */
    private int step;

    /** Steps double from 1, so that a pattern with no regularity shows its cost early. */
    private int largestStep;

    private BooleanSupplier stop = () -> false;

    /** These are the nodes whose results the step still needs. A collection keeps them. */
    private int[] inUse = {};

    private int inUseCount;

    HashUniverse(Pattern pattern) {
        this(pattern, USUAL_CAPACITY);
    }

    /** Creates a universe whose table is collected whenever it has more than {@code capacity} nodes. */
    HashUniverse(Pattern pattern, int capacity) {
        if (!pattern.rule().world().isUnbounded()) {
            throw new RefusalException("life.plane");
        }
        this.capacity = capacity;
        rule = pattern.rule();
        generation = pattern.generation();
        kernel = new LeafKernel(table.leaves, new Adder(rule));
        root = pattern.cells().packed().copyInto(table);
    }

    @Override
    public long generation() {
        return generation;
    }

    /** Returns how many results have been computed. */
    long work() {
        return work;
    }

    @Override
    public void advance(long generations, BooleanSupplier newStop) {
        stop = newStop;
        long end = Pattern.generationAfter(generation, generations);
        while (generation < end) {
            try {
                takeStep(Math.min(largestStep, Long.SIZE - 1 - Long.numberOfLeadingZeros(end - generation)));
            } catch (Interruption interruption) {
                if (table.size() > capacity) {
                    collect();
                }
            }
            if (stop.getAsBoolean()) {
                return;
            }
        }
    }

    @Override
    public Pattern snapshot() {
        return new Pattern(rule, generation, new Quadtree(table, root));
    }

    private void takeStep(int newStep) {
        step = newStep;
        // The result is the middle of the root, and must hold all that the pattern can reach.
        Root wide = table.expandedTo(root, Math.max(root.level() + 2, step + 3));
        inUse = new int[13 * wide.level()];
        inUseCount = 0;
        root = table.trimmed(new Root(resultOf(wide.node(), wide.level()), wide.level() - 1));
        generation += 1L << step;
        largestStep = Math.max(largestStep, step + 1);
    }

    private void collect() {
        inUse[inUseCount++] = root.node();
        IntUnaryOperator renumbered = table.collect(Arrays.copyOf(inUse, inUseCount), capacity / 2);
        root = new Root(renumbered.applyAsInt(root.node()), root.level());
        if (table.size() > capacity - capacity / 8) {
            throw new RefusalException("life.memory");
        }
    }

    private int resultOf(int node, int level) {
        if (node == 0) {
            return 0;
        }
        inUse[inUseCount++] = node;
        int ownStep = Math.min(step, level - 2);
        if (!branches.hasResult(node, ownStep)) {
            if (table.size() > capacity || (++work % RESULTS_BETWEEN_CHECKS == 0 && stop.getAsBoolean())) {
                throw new Interruption();
            }
            int nw = branches.child(node, NW);
            int ne = branches.child(node, NE);
            int sw = branches.child(node, SW);
            int se = branches.child(node, SE);
            branches.setResult(
                    node,
                    ownStep,
                    level == Leaves.LEVEL + 1
                            ? kernel.advance(nw, ne, sw, se, 1 << ownStep)
                            : compute(nw, ne, sw, se, level - 1));
        }
        return branches.result(node);
    }

    /**
     * Runs the nine overlapping squares that four quarters of a level make, and then the four that their results make.
     */
    private int compute(int nw, int ne, int sw, int se, int level) {
        int inUseBefore = inUseCount;
        // The sixteenths of the square are named by their row and their column.
        int s01 = branches.child(nw, NE);
        int s02 = branches.child(ne, NW);
        int s10 = branches.child(nw, SW);
        int s11 = branches.child(nw, SE);
        int s12 = branches.child(ne, SW);
        int s13 = branches.child(ne, SE);
        int s20 = branches.child(sw, NW);
        int s21 = branches.child(sw, NE);
        int s22 = branches.child(se, NW);
        int s23 = branches.child(se, NE);
        int s31 = branches.child(sw, SE);
        int s32 = branches.child(se, SW);
        branches.prefetch(s01, s02, s11, s12);
        branches.prefetch(s10, s11, s20, s21);
        branches.prefetch(s11, s12, s21, s22);
        branches.prefetch(s12, s13, s22, s23);
        branches.prefetch(s21, s22, s31, s32);
        int north = branches.of(s01, s02, s11, s12);
        int west = branches.of(s10, s11, s20, s21);
        int middle = branches.of(s11, s12, s21, s22);
        int east = branches.of(s12, s13, s22, s23);
        int south = branches.of(s21, s22, s31, s32);

        int a = resultOf(nw, level);
        int b = resultOf(north, level);
        int c = resultOf(ne, level);
        int d = resultOf(west, level);
        int e = resultOf(middle, level);
        int f = resultOf(east, level);
        int g = resultOf(sw, level);
        int h = resultOf(south, level);
        int i = resultOf(se, level);

        int result;
        if (step >= level - 1) {
            branches.prefetch(a, b, d, e);
            branches.prefetch(b, c, e, f);
            branches.prefetch(d, e, g, h);
            branches.prefetch(e, f, h, i);
            result = resultsOf(
                    branches.of(a, b, d, e),
                    branches.of(b, c, e, f),
                    branches.of(d, e, g, h),
                    branches.of(e, f, h, i),
                    level);
        } else {
            result = branches.of(
                    middleOf(a, b, d, e, level),
                    middleOf(b, c, e, f, level),
                    middleOf(d, e, g, h, level),
                    middleOf(e, f, h, i, level));
        }
        inUseCount = inUseBefore;
        return result;
    }

    private int resultsOf(int nw, int ne, int sw, int se, int level) {
        return branches.of(resultOf(nw, level), resultOf(ne, level), resultOf(sw, level), resultOf(se, level));
    }

    /** Returns the middle of a square of a level, which is given by its quarters. */
    private int middleOf(int nw, int ne, int sw, int se, int level) {
        return level == Leaves.LEVEL + 1 ? kernel.advance(nw, ne, sw, se, 0) : table.middle(nw, ne, sw, se);
    }
}
