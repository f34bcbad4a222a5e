package snakefx.ui.screen;

import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The controller of an FXML file, as the window sees it. */
public interface Screen {
    /** The screen is up for the first time, and may take the focus. */
    default void opened() {}

    /** The screen has come into view, or the scores or settings have changed under it. */
    default void refresh() {}

    /** Sees a key before any control does, and tells whether that was the end of it. Esc otherwise goes back. */
    default boolean keyPressed(KeyEvent key) {
        return false;
    }

    default void keyReleased(KeyEvent key) {}

    /** Whether a held key acts again and again, as the arrows should in a menu. */
    default boolean repeats(KeyCode key) {
        return key.isArrowKey();
    }

    /** Tells whether the screen has a use of its own for a file that was dropped on the window. */
    default boolean dropped(Path file) {
        return false;
    }

    /** Somebody is there: the window has the focus, and has just got it or had a key or the mouse. */
    default void attended() {}

    /** Another window has the focus, or another screen has opened over this one. */
    default void focusLost() {}

    /** The screen is gone for good, or the window is closing. */
    default void closed() {}
}
