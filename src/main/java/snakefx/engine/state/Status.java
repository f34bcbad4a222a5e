package snakefx.engine.state;

import snakefx.common.Identified;

/** The status of a game: still being played, or the way in which it ended. */
public enum Status implements Identified {
    PLAYING("playing"),
    DEAD("dead"),
    WON("won"),
    /** A round of a match that nobody won. */
    DRAWN("drawn"),
    /** The time has run out, which is neither a death nor a win. */
    TIMED_OUT("timed-out"),
    /** A level's rival has met the goal first. */
    LOST("lost");

    private final String id;

    Status(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }
}
