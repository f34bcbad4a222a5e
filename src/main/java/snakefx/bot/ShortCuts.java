package snakefx.bot;

import java.util.List;
import java.util.function.Predicate;
import snakefx.engine.grid.Cell;

/**
 * The ways past a body or a wall that a snake has besides walking round.
 *
 * @param holes cells that each lead to the other, if there are two
 * @param canLeap whether a dash jumps over one cell
 */
record ShortCuts(Predicate<Cell> isCrossable, List<Cell> holes, boolean canLeap) {
    /** Returns where a head comes out that enters a cell. */
    Cell exit(Cell entered) {
        int hole = holes.size() == 2 ? holes.indexOf(entered) : -1;
        return hole < 0 ? entered : holes.get(1 - hole);
    }
}
