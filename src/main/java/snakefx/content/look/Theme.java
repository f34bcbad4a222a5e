package snakefx.content.look;

import snakefx.common.IdentifiedEnum;

/** A look for the window and the board. It never changes how a game plays. */
public enum Theme implements IdentifiedEnum {
    MEADOW,
    ORCHARD,
    DUNES,
    POND,
    FROST,
    NIGHT,
    POCKET,
    CONSOLE,
    HIGH_CONTRAST;

    /**
     * Returns whether snakes move smoothly. Pocket and Console move cell by cell, like the machines that they imitate.
     */
    public boolean glides() {
        return this != POCKET && this != CONSOLE;
    }

    /**
     * Returns whether this is one of the six worlds, which have scenery, music and snakes with a character. The other
     * themes are plain.
     */
    public boolean isWorld() {
        return glides() && this != HIGH_CONTRAST;
    }
}
