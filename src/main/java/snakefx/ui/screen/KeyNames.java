package snakefx.ui.screen;

import java.util.Locale;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Keys as the settings name them. */
public final class KeyNames {
    private KeyNames() {}

    /** The letters of other scripts have no code, and go by what they type. */
    public static String of(KeyEvent key) {
        return switch (key.getCode()) {
            case UNDEFINED -> key.getText().toUpperCase(Locale.ROOT);
            case KP_UP -> KeyCode.UP.getName();
            case KP_LEFT -> KeyCode.LEFT.getName();
            case KP_DOWN -> KeyCode.DOWN.getName();
            case KP_RIGHT -> KeyCode.RIGHT.getName();
            default -> key.getCode().getName();
        };
    }
}
