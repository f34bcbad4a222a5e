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
 * @param debt 0, or the steps after which the tail has opened a ring that the way has closed
 * @param slot where the {@link Layer} before this one keeps the places that the way had touched by then
 */
record SearchNode(int cell, double cost, int debt, @Nullable SearchNode before, int slot) {
    private static final double PRICE_OF_DEBT = 0.3;

    static double rank(double cost, int debt) {
        return cost + PRICE_OF_DEBT * debt;
    }

    double rank() {
        return rank(cost, debt);
    }

    /** The cells after the start, in the order in which they are entered. */
    List<Cell> path(Size size) {
        var cells = new ArrayList<Cell>();
        for (SearchNode label = this; label.before != null; label = label.before) {
            cells.add(size.cellAt(label.cell));
        }
        Collections.reverse(cells);
        return cells;
    }
}
