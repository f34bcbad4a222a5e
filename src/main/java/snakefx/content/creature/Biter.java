package snakefx.content.creature;

import snakefx.engine.grid.Cell;

/** A twist that lets a head bite a creature from a side that is guarded. */
public interface Biter {
    /** Returns whether a bite would go through now. Only a boss can be other than {@link Wildlife#exposed exposed}. */
    boolean bitesThrough(boolean isExposed);

    /** Called on the last of the biters that would, when a bite has gone through. */
    void onBitThrough(Cell cell);
}
