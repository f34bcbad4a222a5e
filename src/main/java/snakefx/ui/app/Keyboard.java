package snakefx.ui.app;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Sees each key before the controls do. A held key counts once unless it is meant to repeat, so one that is still down
 * when the screen changes does nothing on the next. A key that was used does not also type its letter.
 */
final class Keyboard {
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);
    private boolean lastWasUsed;

    /** {@code press} tells whether it used the key. */
    Keyboard(Scene scene, Predicate<KeyCode> repeats, Predicate<KeyEvent> press, Consumer<KeyEvent> release) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            // Letters of other scripts all come without a code, so one cannot tell a repeat from the next letter.
            boolean fresh = held.add(key.getCode()) || key.getCode() == KeyCode.UNDEFINED;
            lastWasUsed = !(fresh || repeats.test(key.getCode())) || press.test(key);
            if (lastWasUsed) {
                key.consume();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_TYPED, key -> {
            if (lastWasUsed) {
                key.consume();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_RELEASED, key -> {
            held.remove(key.getCode());
            lastWasUsed = false;
            release.accept(key);
        });
    }

    /** Releases go unseen while another window has the focus. */
    void forgetHeld() {
        held.clear();
    }
}
