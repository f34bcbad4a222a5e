package snakefx.ui.screen.base;

/** Shows a message for a while, over whichever screen is in view. */
public interface Notifier {
    void inform(String message);

    /** Shows that something went wrong. The message stays longer. */
    void warn(String message);
}
