package snakefx.ui.screen.autopilot;

import java.util.List;
import snakefx.bot.BackgroundPlanner;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.session.GameSession;
import snakefx.session.Phase;
import snakefx.ui.audio.Speaker;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.board.scene.MotionStyle;
import snakefx.ui.screen.board.LiveBoard;

/** One game by the autopilot, to be watched. It is recorded nowhere. */
public final class AutopilotGame implements AutoCloseable {
    private final BackgroundPlanner planner;
    private final GameSession session;
    private final LiveBoard presenter;

    /** Starts a game in which the autopilot plans at most {@code stepsAhead} steps ahead of what is shown. */
    public AutopilotGame(Setup setup, int stepsAhead, Speaker speaker) {
        var game = new Game(setup.rules(), setup.drawSeed());
        planner = new BackgroundPlanner(game, stepsAhead);
        session = new GameSession(game, List.of(planner));
        presenter = new LiveBoard(game, speaker);
    }

    public GameSession session() {
        return session;
    }

    /** Lets time pass if the game is not paused, and returns its picture. */
    public BoardFrame advance(MotionStyle motion, long now) {
        presenter.accept(session.advance(now), now);
        return new BoardFrame(session.game().board(), presenter.frame(session.progress(), motion, now));
    }

    /** Returns whether the game is over, and so are the effects of its end. */
    public boolean isFinished() {
        return session.phase() == Phase.OVER && session.progress() == 1 && !presenter.isAnimating();
    }

    @Override
    public void close() {
        planner.close();
    }

    int score() {
        return presenter.scores().get(0);
    }

    List<Cell> path() {
        return planner.path();
    }
}
