package snakefx.ui;

import java.util.Optional;
import snakefx.life.Pattern;
import snakefx.life.Rule;
import snakefx.mode.Setup;
import snakefx.player.Score;
import snakefx.run.Session;

/** The ways from one screen to another. */
public interface Navigator {
    void home();

    void newGame();

    void play(Setup setup);

    void result(Session finished, Score score);

    void scores();

    /** Opens the sandbox on its last board, unless a pattern or a rule is given. */
    void life(Optional<Pattern> pattern, Optional<Rule> rule);

    void help();

    /** Returns to the screen that opened this one, or else goes home. */
    void back();

    void quit();

    /** Shows a line for a moment, over whichever screen is up. */
    void announce(String message);

    /** As {@link #announce}, for something that went wrong, and for longer. */
    void warn(String message);
}
