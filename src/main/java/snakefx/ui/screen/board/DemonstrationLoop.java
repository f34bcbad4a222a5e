package snakefx.ui.screen.board;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import snakefx.content.Demonstration;
import snakefx.engine.Game;
import snakefx.engine.twist.TwistType;
import snakefx.session.GameSession;
import snakefx.session.Phase;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.board.scene.MotionStyle;

/** Plays a twist's demonstration again and again, without sound. */
public final class DemonstrationLoop {
    /** The time for which the first and the last position stay, so that the eye can take them in. */
    private static final long REST = MILLISECONDS.toNanos(600);

    private final Demonstration demonstration;
    private GameSession session;
    private LiveBoard presenter;
    private long restsUntil;

    public DemonstrationLoop(TwistType twist, long now) {
        demonstration = Demonstration.of(twist);
        rewind(now);
    }

    /** Lets time pass, and returns the picture. Without effects that is one still picture from the game's middle. */
    public BoardFrame advance(MotionStyle motion, long now) {
        if (!motion.hasEffects()) {
            return stillPicture();
        }
        if (now - restsUntil >= 0) {
            if (!demonstration.isReady(session.game())) {
                rewind(now);
            } else if (session.phase() == Phase.PAUSED) {
                session.togglePause(now, false);
            }
        }
        boolean wasPlaying = demonstration.isReady(session.game());
        presenter.accept(session.advance(now), now);
        if (wasPlaying && !demonstration.isReady(session.game())) {
            restsUntil = now + REST;
        }
        return new BoardFrame(session.game().board(), presenter.frame(session.progress(), motion, now));
    }

    private BoardFrame stillPicture() {
        Game game = demonstration.newGame();
        while (game.steps() < demonstration.keys().length() / 2) {
            game.step(List.of(demonstration));
        }
        return BoardFrame.of(game);
    }

    private void rewind(long now) {
        session = new GameSession(demonstration.newGame(), List.of(demonstration));
        presenter = new LiveBoard(session.game(), sound -> {});
        restsUntil = now + REST;
    }
}
