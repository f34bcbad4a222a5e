package snakefx.terminal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import org.jline.utils.AttributedString;
import snakefx.content.goal.Objective;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.input.CommandTable;
import snakefx.input.GameCommand;
import snakefx.input.ScreenCommand;
import snakefx.player.Option;
import snakefx.profile.Profile;
import snakefx.profile.ScoredPlay;
import snakefx.replay.Ending;
import snakefx.session.DashHold;
import snakefx.session.GameSession;
import snakefx.session.Phase;
import snakefx.text.Words;

/** The terminal screen on which a run is played. */
final class PlayScreen extends TerminalScreen {
    /** The time for which the final board stays before the result replaces it. */
    private static final long RESULT_DELAY = MILLISECONDS.toNanos(1000);

    /** A terminal cannot tell that a key is held, so a press dashes for this many steps. */
    private static final int DASH_STEPS = 4;

    private final Profile profile;
    private final Words words;
    private final ScoredPlay play;
    private final DashHold dash = new DashHold();
    private boolean fits = true;
    private int best;

    PlayScreen(ScoredPlay play, Profile profile, Words words) {
        this.words = words;
        this.profile = profile;
        this.play = play;
        readBest();
    }

    @Override
    void addCommands(CommandTable table, long now) {
        GameSession session = play.run().session();
        if (fits && session.phase() != Phase.OVER) {
            onDirection(table, direction -> session.steer(0, direction, now));
            table.on(
                    GameCommand.PAUSE,
                    () -> session.togglePause(now, profile.settings().value().has(Option.COUNT_AFTER_PAUSE)));
            table.on(GameCommand.RESTART, this::restart);
            table.on(GameCommand.DASH, () -> {
                dash.press(session.game(), DASH_STEPS);
                dash.release();
            });
        }
        if (session.phase() == Phase.READY || session.phase() == Phase.PAUSED) {
            table.on(
                    ScreenCommand.MENU,
                    () -> goTo(new MenuScreen(this, play.run().setup(), profile, words)));
        }
    }

    @Override
    void advance(Size terminal, long now) {
        GameSession session = play.run().session();
        Size needed = Pages.needed(session.game().board().size());
        fits = terminal.width() >= needed.width() && terminal.height() >= needed.height();
        if (!fits) {
            session.pause();
        }
        dash.inputFor(session.game(), 0).ifPresent(key -> session.steer(0, key, now));
        session.advance(now);
        play.update(now);
        play.result()
                .filter(score -> session.isOverFor(RESULT_DELAY))
                .ifPresent(score -> goTo(new ResultScreen(play.run(), score, profile, words)));
    }

    @Override
    List<AttributedString> page(Size terminal) {
        GameSession session = play.run().session();
        GameView game = session.game();
        if (!fits) {
            return new Pages(words).tooSmall(Pages.needed(game.board().size()), terminal);
        }
        String hints = session.phase() == Phase.OVER
                ? words.get("ending", Ending.of(game))
                : (session.phase() == Phase.RUNNING && game.usesDashKey() ? words.get("terminal.dash") + " " : "")
                        + words.format("terminal." + session.phase().id(), session.count());
        return new Pages(words)
                .board(
                        game,
                        figures(game),
                        session.phase().isMoving() && game.isUnwinnable() ? words.get("terminal.unwinnable") : hints,
                        play.run()
                                .setup()
                                .level()
                                .filter(level -> session.phase() == Phase.READY)
                                .flatMap(words.phrases()::hint)
                                .orElse(""));
    }

    @Override
    void pause(long now) {
        play.run().session().pause();
        play.update(now);
    }

    @Override
    void leave() {
        play.leave();
    }

    /** Returns the score and the best, or how a level's goal stands. */
    private String figures(GameView game) {
        Objective goal = play.run().setup().objective();
        int score = game.player().score();
        String clock = words.phrases().clock(game);
        return goal.progress(game)
                .map(goal::tally)
                .map(words::format)
                .map(standing -> words.format("terminal.goal", words.phrases().goal(goal), standing, clock))
                .orElseGet(() -> words.format("terminal.score", score, Math.max(best, score), clock));
    }

    /**
     * Restarts the run. A terminal cannot tell that a key is held, so a guarded run pauses at the first press and
     * restarts at the second.
     */
    private void restart() {
        if (play.run().session().phase().isMoving() && play.guardsRestart()) {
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
