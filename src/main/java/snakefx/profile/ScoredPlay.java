package snakefx.profile;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import snakefx.player.Score;
import snakefx.session.Phase;
import snakefx.session.PlayFlow;
import snakefx.session.Run;

/** Plays runs for the score book, in the window or the terminal. Each is saved as it goes, and is entered once. */
public final class ScoredPlay implements PlayFlow, StartedGame {
    /** The time between two saves. It leaves the disk half a second, so that a crash loses two seconds at most. */
    private static final long BETWEEN_SAVES = MILLISECONDS.toNanos(1500);

    private final RunRepository runs;
    private Run run;
    private int savedSteps;
    private long savedAt;
    private @Nullable Score entered;

    public ScoredPlay(Run run, RunRepository runs) {
        this.runs = runs;
        this.run = run;
        savedSteps = run.game().steps();
    }

    @Override
    public Run run() {
        return run;
    }

    @Override
    public void update(long now) {
        int steps = run.game().steps();
        Phase phase = run.session().phase();
        if (entered != null || steps == savedSteps) {
            return;
        }
        if (phase == Phase.OVER) {
            enter(false);
        } else if (savedSteps == 0 || phase == Phase.PAUSED || now - savedAt >= BETWEEN_SAVES) {
            runs.checkpoint(run);
            savedSteps = steps;
            savedAt = now;
        }
    }

    @Override
    public void leave() {
        enter(run.session().phase() != Phase.OVER);
    }

    @Override
    public void restart() {
        enter(false);
        run = run.again(runs.today());
        savedSteps = 0;
        entered = null;
    }

    /** Returns the run's score, once it is entered. */
    public Optional<Score> result() {
        return Optional.ofNullable(entered);
    }

    private void enter(boolean canBeContinued) {
        if (entered == null) {
            entered = runs.enter(run, canBeContinued);
        }
    }
}
