package snakefx.ui.screen.play;

import java.util.Optional;
import snakefx.profile.Profile;
import snakefx.profile.RunAutosave;
import snakefx.session.GameSession;
import snakefx.ui.screen.Navigator;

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
