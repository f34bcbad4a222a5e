package snakefx.engine.grid;

import snakefx.common.Identified;

/** The kind of edges that a board has: solid ones, or ones that wrap round to the opposite side. */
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
