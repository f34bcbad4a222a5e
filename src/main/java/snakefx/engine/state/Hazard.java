package snakefx.engine.state;

/** What can kill a snake. */
public enum Hazard {
    EDGE,
    WALL,
    OWN_BODY,
    OTHER_SNAKE
}
