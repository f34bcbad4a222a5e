package snakefx.engine.state;

import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Direction;

/** A position of a puzzle, as a solver sees it. The positions that follow from one belong to one thread. */
public interface Position {
    /** Returns how many snakes the player can choose among, with those that have left. */
    int snakes();

    /** Returns the position after a move, or null if the move is blocked or loses. */
    @Nullable
    Position after(int snake, Direction way);

    /** Returns how the puzzle stands. Only its start can be lost. */
    Status status();

    /** Returns whether it is plain without a search that nothing wins from here. */
    boolean isHopeless();

    int applesLeft();

    /** Returns a value that is equal for two positions of one puzzle if the same moves lead on alike. */
    Object key();

    /** Returns about how much memory the position takes. */
    long bytes();
}
