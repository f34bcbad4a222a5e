package snakefx.session;

import snakefx.common.IdentifiedEnum;

/** The phase of a session, from waiting for the first key to the end of the game. */
public enum Phase implements IdentifiedEnum {
    /** The session waits for the first key. */
    READY,
    RUNNING,
    PAUSED,
    /** The session counts down, after a pause or before a round. Steering keys are queued already. */
    RESUMING,
    OVER;

    /** Returns whether the game has started, and is neither paused nor over. */
    public boolean isMoving() {
        return this == RUNNING || this == RESUMING;
    }
}
