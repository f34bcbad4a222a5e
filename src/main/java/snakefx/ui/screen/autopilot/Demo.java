package snakefx.ui.screen.autopilot;

import java.util.List;
import snakefx.bot.BackgroundPlanner;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;
import snakefx.ui.audio.Speaker;
import snakefx.ui.board.GamePresenter;
import snakefx.ui.board.MotionStyle;
import snakefx.ui.board.Sprite;
import snakefx.ui.board.Tempo;

/** One game by the autopilot, in time. It is recorded nowhere. */
public final class Demo {
    /** So that a frame is on time however high the speed. */
    private static final int MOST_STEPS_A_FRAME = 512;

    /** Enough to even out the searches, and no work for a game that nobody may watch to its end. */
    private static final int FEW_STEPS = 16;

    private final Game game;
    private final BackgroundPlanner lookahead;
    private final Tempo tempo;
    private final GamePresenter show;
    private List<GameEvent> events = List.of();
    private List<Cell> path = List.of();

    public Demo(Setup setup, Tempo tempo, Speaker speaker) {
        Rules rules = setup.rules();
        long seed = setup.drawSeed();
        this.game = new Game(rules, seed);
        this.lookahead = new BackgroundPlanner(game, tempo.varies() ? 8 * MOST_STEPS_A_FRAME : FEW_STEPS);
        this.tempo = tempo;
        this.show = new GamePresenter(game, tempo.muffled(speaker));
        tempo.finishStep();
    }

    public GameView game() {
        return game;
    }

    /** Only the last of a frame's steps has its effects shown. */
    public void advance(long now) {
        int last = game.steps() + MOST_STEPS_A_FRAME;
        tempo.advance(now, game, () -> game.steps() < last && step());
        show.accept(events, now);
    }

    public List<Sprite> frame(MotionStyle motion, long now) {
        return show.frame(tempo.progress(), motion, now);
    }

    /** Whether the game is over, and so are the effects of its end. */
    public boolean finished() {
        return game.status() != Status.PLAYING && tempo.progress() == 1 && !show.busy();
    }

    public void close() {
        lookahead.close();
    }

    int score() {
        return show.scores().get(0);
    }

    /** The cells that the autopilot means to enter. */
    List<Cell> path() {
        return path;
    }

    private boolean step() {
        boolean ready = lookahead.isReady(game);
        if (ready) {
            events = game.step(List.of(lookahead));
            path = lookahead.path();
        }
        return ready;
    }
}
