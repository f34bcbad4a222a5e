package snakefx.bot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;

/**
 * One way to be on a cell after some steps.
 *
 * @param cost how badly the way packs the body, in steps that it is worth going to avoid that
 * @param loopUntil 0, or the steps after which the tail has opened a ring that the way has closed
 * @param parentSlot where the {@link Layer} before this one keeps the places that the way had touched by then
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

    /** The cells after the start, in the order in which they are entered. */
    List<Cell> path(Size size) {
        var cells = new ArrayList<Cell>();
        for (SearchNode node = this; node.parent != null; node = node.parent) {
            cells.add(size.cellAt(node.cell));
        }
        Collections.reverse(cells);
        return cells;
    }
}
