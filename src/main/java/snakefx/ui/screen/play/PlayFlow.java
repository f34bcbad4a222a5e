package snakefx.ui.screen.play;

import java.util.Optional;
import snakefx.replay.Match;
import snakefx.session.GameSession;
import snakefx.session.RestartGuard;
import snakefx.ui.screen.Navigator;

/** What a session on the play screen is played for, and so what becomes of it. */
public interface PlayFlow {
    GameSession session();

    /** Saves whatever is due. It is called after anything that may have changed the session. */
    default void keep(long now) {}

    /** The player has gone to the menu, or quit. */
    default void leave() {}

    /** Gives this one up. */
    PlayFlow restart();

    /** The game's end has had its moment. Returns what is played next, or else leads to another screen. */
    Optional<PlayFlow> finish(Navigator navigator);

    /** Whether a slip of the finger onto the restart key would cost something. */
    default boolean precious() {
        return RestartGuard.guards(session().game().player().score());
    }

    /** What the board says until the first key, if that is more than which key to press. */
    default Optional<String> prompt() {
        return Optional.empty();
    }

    /** The rounds that are over. */
    default Match match() {
        return Match.NEW;
    }
}
