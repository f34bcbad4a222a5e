package snakefx.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;

/**
 * A node is the end of one path in the search.
 *
 * @param cost how badly the path packs the body, as the number of extra steps worth taking to avoid that
 * @param loopUntil the step on which the tail opens a loop that the path has closed, or 0 if there is no loop
 * @param parentSlot the parent's slot in the previous {@link Layer}, which holds the parent's visited set
 */
record SearchNode(
        int cell, double cost, int loopUntil, @Nullable SearchNode parent, int parentSlot) {
    private static final double LOOP_PENALTY = 0.3;

    static double rank(double cost, int loopUntil) {
        return cost + LOOP_PENALTY * loopUntil;
    }

    double rank() {
        return rank(cost, loopUntil);
    }

    /** Returns the cells after the start, in the order in which the head enters them. */
    List<Cell> path(Size size) {
        var cells = new ArrayList<Cell>();
        for (SearchNode node = this; node.parent != null; node = node.parent) {
            cells.add(size.cellAt(node.cell));
        }
        Collections.reverse(cells);
        return cells;
    }
}
