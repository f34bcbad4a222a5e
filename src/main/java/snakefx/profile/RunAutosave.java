package snakefx.profile;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import snakefx.player.Score;
import snakefx.session.GameSession;
import snakefx.session.Phase;

/** A session being played, in the window or the terminal. It is saved as it goes, and enters the scores once. */
public final class RunAutosave {
    /** Leaves the disk half a second, so that a crash loses two seconds at most. */
    private static final long BETWEEN_SAVES = MILLISECONDS.toNanos(1500);

    private final GameSession session;
    private final RunRepository keeper;
    private int savedSteps;
    private long savedAt;
    private @Nullable Score entered;

    public RunAutosave(GameSession session, Profile profile) {
        this.session = session;
        this.keeper = profile.runs();
        this.savedSteps = session.game().steps();
    }

    public GameSession session() {
        return session;
    }

    /** Saves whatever is due. It is called after anything that may have changed the session. */
    public void keep(long now) {
        int steps = session.game().steps();
        if (entered != null || steps == savedSteps) {
            return;
        }
        if (session.phase() == Phase.OVER) {
            entered = keeper.enter(session, false);
        } else if (savedSteps == 0 || session.phase() == Phase.PAUSED || now - savedAt >= BETWEEN_SAVES) {
            keeper.checkpoint(session);
            savedSteps = steps;
            savedAt = now;
        }
    }

    /** The run's score, once it is entered. */
    public Optional<Score> result() {
        return Optional.ofNullable(entered);
    }

    /** The player has gone to the menu or quit, and may continue later. */
    public void leave() {
        end(session.phase() != Phase.OVER);
    }

    /** The player has started again, so this run is not worth offering. */
    public void giveUp() {
        end(false);
    }

    private void end(boolean kept) {
        if (entered == null) {
            entered = keeper.enter(session, kept);
        }
    }
}
