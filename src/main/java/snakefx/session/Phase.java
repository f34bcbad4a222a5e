package snakefx.session;

/** Where a session stands in time. */
public enum Phase {
    /** Waiting for the first key. */
    READY,
    RUNNING,
    PAUSED,
    /** Counting down, from a pause or to the start of a round. Keys are queued already. */
    RESUMING,
    OVER
}
