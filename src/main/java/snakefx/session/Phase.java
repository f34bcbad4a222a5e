package snakefx.session;

import snakefx.common.Identified;

/** The phase of a session, from waiting for the first key to the end of the game. */
public enum Phase implements Identified {
    /** The session waits for the first key. */
    READY("ready"),
    RUNNING("running"),
    PAUSED("paused"),
    /** The session counts down, after a pause or before a round. Steering keys are queued already. */
    RESUMING("resuming"),
    OVER("over");

    private final String id;

    Phase(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }

    /** Returns whether the game has started, and is neither paused nor over. */
    public boolean isMoving() {
        return this == RUNNING || this == RESUMING;
    }
}
