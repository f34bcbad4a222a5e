package snakefx.engine;

/** What can kill a snake. */
public enum Hazard {
    EDGE,
    WALL,
    OWN_BODY,
    OTHER_SNAKE
}
