package snakefx.session;

/**
 * Decides what becomes of each run on the play screen, which may be a scored run or a test of a
 * level.
 */
public interface PlayFlow {
    /** Returns the run that is being played. */
    Run run();

    /** Saves whatever is due. The front end calls this after anything that may have changed the session. */
    default void update(long now) {}

    /** Called when the player goes to the menu or quits. */
    default void leave() {}

    default boolean canRestart() {
        return true;
    }

    /**
     * Gives up what is being played, and begins it anew. It is called only if the flow {@link #canRestart can restart}.
     */
    default void restart() {}

    /** Returns whether more play follows the end of this game, so that the board should not linger. */
    default boolean leadsOn() {
        return false;
    }

    /** Returns whether the player would lose something by pressing the restart key by accident. */
    default boolean guardsRestart() {
        return RestartGuard.guards(run().game().player().score());
    }
}
