package snakefx.engine;

/** What a head meets at the rim of the board. */
public enum Edges {
    SOLID,
    WRAP
}
