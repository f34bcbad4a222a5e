package snakefx.ui.control;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;

/** Keys and what they do, from text such as {@code Enter=Open|Esc=Back}. */
public final class HintBar extends HBox {
    private String hints = "";

    public HintBar() {
        getStyleClass().add("hints");
    }

    public String getHints() {
        return hints;
    }

    public void setHints(String text) {
        if (!text.equals(hints)) {
            hints = text;
            getChildren().setAll(split(text).map(HintBar::clickable).toList());
        }
    }

    /** Puts one hint after another into any pane. */
    public static void fill(Pane pane, String hints) {
        pane.getChildren().setAll(split(hints).map(HintBar::hint).toList());
    }

    private static Stream<String> split(String hints) {
        return Stream.of(hints.split("\\|"));
    }

    /** A click on the hint of a single key presses that key, which gives the mouse every screen's way back. */
    private static HBox clickable(String text) {
        HBox hint = hint(text);
        KeyCode key = KeyCode.getKeyCode(text.substring(0, text.indexOf('=')));
        if (key != null) {
            hint.setCursor(Cursor.HAND);
            hint.setOnMouseClicked(click -> {
                Scene scene = hint.getScene();
                for (var type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
                    Node target = Objects.requireNonNullElse(scene.getFocusOwner(), scene.getRoot());
                    // A press may have closed the screen that had the focus, and its release must still be seen.
                    Event.fireEvent(
                            target.getScene() == null ? scene.getRoot() : target,
                            new KeyEvent(type, "", "", key, false, false, false, false));
                }
            });
        }
        return hint;
    }

    private static HBox hint(String text) {
        int split = text.indexOf('=');
        var hint = new HBox(
                Labels.styled(text.substring(0, split), "key"), Labels.styled(text.substring(split + 1), "action"));
        hint.getStyleClass().add("hint");
        return hint;
    }
}
