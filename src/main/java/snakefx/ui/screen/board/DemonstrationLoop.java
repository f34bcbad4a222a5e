package snakefx.ui.screen.board;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import javafx.beans.value.ObservableValue;
import snakefx.content.Demonstration;
import snakefx.engine.Game;
import snakefx.engine.twist.TwistType;
import snakefx.session.GameSession;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;

/** Plays a twist's demonstration again and again, without sound. */
public final class DemonstrationLoop {
    /** The time for which the first and the last position stay, so that the eye can take them in. */
    private static final long REST = MILLISECONDS.toNanos(600);

    private final Demonstration demonstration;
    private final ObservableValue<BoardLook> look;
    private final LiveBoard board;
    private GameSession session;

    private long restsUntil;

    public DemonstrationLoop(TwistType twist, ObservableValue<BoardLook> look, long now) {
        this.look = look;
        demonstration = Demonstration.of(twist);
        board = new LiveBoard(demonstration.newGame(), look, sound -> {});
        rewind(now);
    }

    /** Lets time pass, and returns the picture. Without effects that is one still picture from the game's middle. */
    public BoardFrame advance(long now) {
        if (!look.getValue().hasEffects()) {
            return stillPicture();
        }
        if (now - restsUntil >= 0) {
            if (!demonstration.isReady(session.game())) {
                rewind(now);
            } else {
                session.setRunning(true, now);
            }
        }
        boolean wasPlaying = demonstration.isReady(session.game());
        board.advance(session, now);
        if (wasPlaying && !demonstration.isReady(session.game())) {
            restsUntil = now + REST;
        }
        return board.frame().getValue();
    }

    private BoardFrame stillPicture() {
        Game game = demonstration.newGame();
        while (game.steps() < demonstration.keys().size() / 2) {
            game.step(List.of(demonstration));
        }
        return BoardFrame.of(game);
    }

    private void rewind(long now) {
        session = new GameSession(demonstration.newGame(), List.of(demonstration));
        board.begin(session.game());
        restsUntil = now + REST;
    }
}
