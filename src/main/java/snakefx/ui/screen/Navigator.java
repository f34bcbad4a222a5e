package snakefx.ui.screen;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import snakefx.content.Setup;
import snakefx.content.level.LevelDraft;
import snakefx.engine.state.GameView;
import snakefx.life.Pattern;
import snakefx.life.Rule;
import snakefx.player.Score;
import snakefx.replay.Match;
import snakefx.replay.Replay;
import snakefx.session.Run;

/** The ways from one screen to another. */
public interface Navigator {
    void home();

    void newGame();

    /** A daily challenge is raced against its day's best. */
    void play(Setup setup);

    void play(Run session);

    /** Plays over the screen in view, for no score. */
    void tryOut(Setup setup);

    void autopilot(Setup setup);

    void result(Run finished, Score score);

    void result(Match match, GameView lastRound);

    void campaign();

    /** A sketch without a file gets a new one when it is saved. */
    void edit(LevelDraft sketch, Optional<Path> file, Consumer<Path> onSaved);

    void scores();

    void recentRuns();

    void statistics();

    /** Opens one run, or the rounds of a match. */
    void watch(List<Replay> rounds);

    /** Opens a stored run's replay, or says that none is kept. */
    void watch(Score run);

    /** Opens a dropped file as a replay, unless the screen in view has a use for it. */
    void open(Path file);

    /** Opens the sandbox on its last board, unless a pattern or a rule is given. */
    void life(Optional<Pattern> pattern, Optional<Rule> rule);

    void settings();

    void credits();

    /** Returns to the screen that opened this one, or else goes home. */
    void back();

    void quit();

    /** Shows a line for a moment, over whichever screen is up. */
    void announce(String message);

    /** As {@link #announce}, for something that went wrong, and for longer. */
    void warn(String message);
}
