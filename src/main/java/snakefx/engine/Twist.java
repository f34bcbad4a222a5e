package snakefx.engine;

import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.state.Item;
import snakefx.engine.state.Overlay;

/**
 * A change to one rule, for the length of one game. Every hook leaves the rule as it is by default. Those that answer
 * a question must change nothing, as they are also asked about steps that are never taken.
 */
public interface Twist {

    /** Makes a twist afresh for each game. The context is not laid out until the first call of a hook that acts. */
    interface Source {
        Twist start(TwistContext context);
    }

    default Edges edges(Edges edges) {
        return edges;
    }

    /** The turn that a player's key stands for. */
    default Direction key(int snake, Direction key) {
        return key;
    }

    /** Whether a head stays out of a cell. It gives up a turn that leads there, and waits if the cell lies ahead. */
    default boolean blocksEntry(Cell cell) {
        return false;
    }

    /** Where a head that enters a cell comes out. */
    default Cell exit(Cell entered) {
        return entered;
    }

    /** Whether a head may pass over a body on this cell. */
    default boolean crossable(Cell cell) {
        return false;
    }

    /** How many apples should lie on the board. */
    default int appleCount(int count) {
        return count;
    }

    /** How long the next step lasts. */
    default int stepMillis(int millis) {
        return millis;
    }

    /** What to show besides the things. */
    default Stream<Overlay> overlays() {
        return Stream.empty();
    }

    /** The game has laid an apple. */
    default void onAppleLaid(Item apple) {}

    /** A head has taken a thing off the board. Every snake has moved, and no apple is replaced yet. */
    default void onItemTaken(int snake, Item thing) {}

    /** The last word on the board, before the first step and after each one that the game outlasts. */
    default void afterStep() {}
}
