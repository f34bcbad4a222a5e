package snakefx.ui.play;

import java.util.Optional;
import snakefx.run.GameSession;
import snakefx.storage.Profile;
import snakefx.storage.RunAutosave;
import snakefx.ui.Navigator;

/** One player's run, for the score book. */
public final class ScoredRun implements PlayFlow {
    private final RunAutosave run;
    private final Profile profile;

    public ScoredRun(GameSession session, Profile profile) {
        this.run = new RunAutosave(session, profile);
        this.profile = profile;
    }

    @Override
    public GameSession session() {
        return run.session();
    }

    @Override
    public void keep(long now) {
        run.keep(now);
    }

    @Override
    public void leave() {
        run.leave();
    }

    @Override
    public PlayFlow restart() {
        run.giveUp();
        return new ScoredRun(session().again(), profile);
    }

    @Override
    public Optional<PlayFlow> finish(Navigator navigator) {
        run.result().ifPresent(score -> navigator.result(session(), score));
        return Optional.empty();
    }
}
