package snakefx.content.creature;

import java.util.List;
import java.util.function.Predicate;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Item;

/** What other twists may do to the creatures of one species. */
public interface Wildlife {
    /**
     * Returns the pieces that something other than a bite may catch. A boss has none unless a bite or a coil would hurt
     * it now.
     */
    List<Item> exposed();

    /**
     * Dazes the creatures on some cells for so many steps, and returns the cells of those that were awake. No boss is
     * dazed.
     */
    List<Cell> daze(Predicate<Cell> where, int steps);

    /** Lets each dazed creature on some cells stagger one cell nearer to a place. */
    void lure(Predicate<Cell> where, Cell place);

    /** Takes all creatures out of the game, with those that are yet to come. */
    void disperse();
}
