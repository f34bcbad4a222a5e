package snakefx.ui;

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

    void help();

    /** Returns to the screen that opened this one, or else goes home. */
    void back();

    void quit();

    /** Shows a line for a moment, over whichever screen is up. */
    void announce(String message);
}
