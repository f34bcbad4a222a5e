package snakefx.content;

/** A look for the board. It never changes how a game plays. */
public enum Theme {
    MEADOW,
    NIGHT,
    ORCHARD,
    POCKET,
    CONSOLE,
    HIGH_CONTRAST;

    /** Pocket and Console move cell by cell, as the machines that they recall did. */
    public boolean glides() {
        return this != POCKET && this != CONSOLE;
    }
}
