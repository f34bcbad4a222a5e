package snakefx.engine.grid;

import snakefx.common.Identified;

/** What a head meets at the rim of the board. */
public enum Edges implements Identified {
    SOLID("solid"),
    WRAP("wrap");

    private final String id;

    Edges(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
