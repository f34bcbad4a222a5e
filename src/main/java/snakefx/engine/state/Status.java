package snakefx.engine.state;

import snakefx.common.IdentifiedEnum;

/** The status of a game: still being played, or the way in which it ended. */
public enum Status implements IdentifiedEnum {
    PLAYING,
    DEAD,
    WON,
    /** A round of a match that nobody won. */
    DRAWN,
    /** The time has run out, which is neither a death nor a win. */
    TIMED_OUT,
    /** A level's rival has met the goal first. */
    LOST
}
