package snakefx.ui.play;

import java.util.Optional;
import snakefx.run.Session;
import snakefx.storage.LiveRun;
import snakefx.storage.Profile;
import snakefx.ui.Navigator;

/** One player's run, for the score book. */
public final class ScoredRun implements Occasion {
    private final LiveRun run;
    private final Profile profile;

    public ScoredRun(Session session, Profile profile) {
        this.run = new LiveRun(session, profile);
        this.profile = profile;
    }

    @Override
    public Session session() {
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
    public Occasion restart() {
        run.giveUp();
        return new ScoredRun(session().again(), profile);
    }

    @Override
    public Optional<Occasion> finish(Navigator navigator) {
        run.result().ifPresent(score -> navigator.result(session(), score));
        return Optional.empty();
    }
}
