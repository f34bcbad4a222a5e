package snakefx.engine.grid;

/** What a head meets at the rim of the board. */
public enum Edges {
    SOLID,
    WRAP
}
