package snakefx.ui;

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

    /** Whether a held arrow key goes on moving, as it should in a menu. */
    default boolean arrowsRepeat() {
        return true;
    }

    default void focusLost() {}

    /** The screen is gone for good, or the window is closing. */
    default void closed() {}
}
