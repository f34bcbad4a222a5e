package snakefx.engine.state;

import snakefx.common.Identified;

/** How a game stands. */
public enum Status implements Identified {
    PLAYING("playing"),
    DEAD("dead"),
    WON("won"),
    /** A round of a match that nobody won. */
    DRAWN("drawn");

    private final String id;

    Status(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
