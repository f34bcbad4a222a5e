package snakefx.ui.control;

import java.util.stream.Stream;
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
            fill(this, text);
        }
    }

    /** Puts one hint after another into any pane. */
    public static void fill(Pane pane, String hints) {
        pane.getChildren()
                .setAll(Stream.of(hints.split("\\|")).map(HintBar::hint).toList());
    }

    private static HBox hint(String text) {
        int split = text.indexOf('=');
        var hint = new HBox(
                Labels.styled(text.substring(0, split), "key"), Labels.styled(text.substring(split + 1), "action"));
        hint.getStyleClass().add("hint");
        return hint;
    }
}
