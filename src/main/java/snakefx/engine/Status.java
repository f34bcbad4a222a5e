package snakefx.engine;

/** How a game stands. */
public enum Status {
    PLAYING,
    DEAD,
    WON
}
