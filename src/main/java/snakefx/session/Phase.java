package snakefx.session;

import snakefx.common.Identified;

/** Where a session stands in time. */
public enum Phase implements Identified {
    /** Waiting for the first key. */
    READY("ready"),
    RUNNING("running"),
    PAUSED("paused"),
    /** Counting down, from a pause or to the start of a round. Keys are queued already. */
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
}
