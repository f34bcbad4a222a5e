package snakefx.terminal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.player.Option;
import snakefx.profile.Profile;
import snakefx.profile.ScoredPlay;
import snakefx.replay.Ending;
import snakefx.session.GameSession;
import snakefx.session.Phase;
import snakefx.session.Run;
import snakefx.text.Words;

/** The board, while a run is played on it. */
final class PlayScene implements Scene {
    /** How long the final board stays before the result replaces it. */
    private static final long LAST_LOOK = MILLISECONDS.toNanos(1000);

    private final Profile profile;
    private final ScoredPlay play;
    private boolean fits = true;
    private int best;

    PlayScene(Run run, Profile profile) {
        this.profile = profile;
        this.play = new ScoredPlay(run, profile.runs());
        readBest();
    }

    @Override
    public Scene press(Key key, long now) {
        GameSession session = play.run().session();
        if (!fits || session.phase() == Phase.OVER) {
            return this;
        }
        key.steering().ifPresent(direction -> session.steer(0, direction, now));
        if (key.letter() == ' ' || key.letter() == 'p') {
            session.togglePause(now, profile.settings().value().has(Option.COUNT_AFTER_PAUSE));
        } else if (key.letter() == 'r') {
            restart();
        }
        return this;
    }

    @Override
    public Scene advance(Size terminal, long now) {
        GameSession session = play.run().session();
        Size needed = Pages.needed(session.game().board().size());
        fits = terminal.width() >= needed.width() && terminal.height() >= needed.height();
        if (!fits) {
            session.pause();
        }
        session.advance(now);
        play.update(now);
        return play.result()
                .filter(score -> session.isOverFor(LAST_LOOK))
                .<Scene>map(score -> new ResultScene(play.run(), score, profile))
                .orElse(this);
    }

    @Override
    public Page page(Size terminal) {
        GameSession session = play.run().session();
        GameView game = session.game();
        if (!fits) {
            return Pages.tooSmall(Pages.needed(game.board().size()), terminal);
        }
        String hints = session.phase() == Phase.OVER
                ? Words.get("ending", Ending.of(game))
                : Words.format("terminal." + session.phase().id(), session.count());
        return Pages.board(
                game,
                Math.max(best, game.player().score()),
                session.isMoving() && game.isUnwinnable() ? Words.get("terminal.unwinnable") : hints);
    }

    @Override
    public void leave() {
        play.leave();
    }

    /** A terminal cannot tell that a key is held, so a run that is worth guarding takes a second press. */
    private void restart() {
        if (play.run().session().isMoving() && play.guardsRestart()) {
            play.run().session().pause();
        } else {
            play.restart();
            readBest();
        }
    }

    private void readBest() {
        best = profile.scores().value().best(play.run().setup().category());
    }
}
