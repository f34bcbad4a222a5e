package snakefx.engine.state;

/** How a game stands. */
public enum Status {
    PLAYING,
    DEAD,
    WON,
    /** A round of a match that nobody won. */
    DRAWN
}
