package snakefx.ui.screen.autopilot;

import java.util.List;
import javafx.beans.value.ObservableValue;
import snakefx.bot.BackgroundPlanner;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.session.GameSession;
import snakefx.session.Phase;
import snakefx.ui.audio.Speaker;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.screen.board.LiveBoard;

/** Games by the autopilot, to be watched one after another on one board. They are recorded nowhere. */
public final class AutopilotGame implements AutoCloseable {
    private final Setup setup;
    private final int stepsAhead;
    private final LiveBoard board;
    private BackgroundPlanner planner;
    private GameSession session;

    /** Prepares a game in which the autopilot plans at most {@code stepsAhead} steps ahead of what is shown. */
    public AutopilotGame(Setup setup, int stepsAhead, ObservableValue<BoardLook> look, Speaker speaker) {
        this.setup = setup;
        this.stepsAhead = stepsAhead;
        prepare();
        board = new LiveBoard(session.game(), look, speaker);
    }

    public GameSession session() {
        return session;
    }

    public LiveBoard board() {
        return board;
    }

    /** Begins another game, which is paused. */
    public void restart() {
        close();
        prepare();
        board.begin(session.game());
    }

    /** Returns whether the game is over, and so are the effects of its end. */
    public boolean isFinished() {
        return session.phase() == Phase.OVER && session.progress() == 1 && !board.isAnimating();
    }

    @Override
    public void close() {
        planner.close();
    }

    List<Cell> path() {
        return planner.path();
    }

    private void prepare() {
        var game = new Game(setup.rules(), setup.drawSeed());
        planner = new BackgroundPlanner(game, stepsAhead);
        session = new GameSession(game, List.of(planner));
    }
}
