package snakefx.terminal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import snakefx.engine.grid.Size;
import snakefx.player.Option;
import snakefx.profile.Profile;
import snakefx.profile.RunAutosave;
import snakefx.replay.Ending;
import snakefx.session.GameSession;
import snakefx.session.Phase;
import snakefx.session.RestartGuard;
import snakefx.text.Words;

/** One run on the board. */
final class PlayScene implements Scene {
    private static final long LAST_LOOK = MILLISECONDS.toNanos(1000);

    private final Profile profile;
    private final GameSession session;
    private final RunAutosave run;
    private final int best;
    private boolean fits = true;

    PlayScene(GameSession session, Profile profile) {
        this.profile = profile;
        this.session = session;
        this.run = new RunAutosave(session, profile);
        this.best = profile.scores().value().best(session.setup().category());
    }

    @Override
    public Scene press(Key key, long now) {
        if (!fits || session.phase() == Phase.OVER) {
            return this;
        }
        key.steering().ifPresent(direction -> session.steer(0, direction, now));
        if (key.letter() == ' ' || key.letter() == 'p') {
            session.togglePause(now, profile.settings().value().has(Option.COUNT_AFTER_PAUSE));
        } else if (key.letter() == 'r') {
            // A terminal cannot tell that a key is held, so a run that is worth guarding takes a second press.
            if (session.moving() && RestartGuard.guards(session.game().player().score())) {
                session.pause();
            } else {
                run.giveUp();
                return new PlayScene(session.again(), profile);
            }
        }
        return this;
    }

    @Override
    public Scene advance(Size terminal, long now) {
        Size needed = Pages.needed(session.setup().size());
        fits = terminal.width() >= needed.width() && terminal.height() >= needed.height();
        if (!fits) {
            session.pause();
        }
        session.advance(now);
        run.keep(now);
        return run.result()
                .filter(score -> session.overFor(LAST_LOOK))
                .<Scene>map(score -> new ResultScene(session.setup(), score, profile))
                .orElse(this);
    }

    @Override
    public Page page(Size terminal) {
        if (!fits) {
            return Pages.tooSmall(Pages.needed(session.setup().size()), terminal);
        }
        String hints = session.phase() == Phase.OVER
                ? Words.get("ending", Ending.of(session.game()))
                : Words.format("terminal." + session.phase().id(), session.count());
        return Pages.board(
                session.game(), Math.max(best, session.game().player().score()), hints);
    }

    @Override
    public void leave() {
        run.leave();
    }
}
