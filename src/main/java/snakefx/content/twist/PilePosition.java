package snakefx.content.twist;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Position;
import snakefx.engine.state.Status;

/**
 * A position of a puzzle with {@link Gravity}. All that follow from one share a pile, in which their moves are made.
 */
final class PilePosition implements Position {
    private static final int BYTES_BESIDES_THE_NUMBERS = 48;

    private final Pile pile;
    private final char[] saved;
    private final int hash;
    private final int applesLeft;
    private final boolean isSolved;

    /** Takes the position that a pile has now. */
    PilePosition(Pile pile) {
        this.pile = pile;
        saved = pile.save();
        applesLeft = pile.applesLeft();
        isSolved = pile.isSolved();
        // The usual factor of 31 is so near a row's length that many positions would share a hash.
        int mixed = 0;
        for (char number : saved) {
            mixed = (mixed + number) * 0x9E3779B1;
        }
        hash = mixed;
    }

    @Override
    public int snakes() {
        return pile.snakes();
    }

    @Override
    public @Nullable Position after(int snake, Direction way) {
        pile.load(saved);
        boolean isMade = pile.move(snake, way) != 0;
        boolean isMoving = isMade;
        while (isMoving) {
            isMoving = pile.beat();
        }
        return isMade && pile.lost() == 0 ? new PilePosition(pile) : null;
    }

    @Override
    public Status status() {
        return isSolved ? Status.WON : Status.PLAYING;
    }

    @Override
    public boolean isHopeless() {
        return false;
    }

    @Override
    public int applesLeft() {
        return applesLeft;
    }

    @Override
    public Object key() {
        return this;
    }

    @Override
    public long bytes() {
        return BYTES_BESIDES_THE_NUMBERS + (long) Character.BYTES * saved.length;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PilePosition position && hash == position.hash && Arrays.equals(saved, position.saved);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
