package snakefx.ui.control;

import javafx.scene.control.Label;

/** Makes the labels that controls are built from. */
public final class Labels {
    private Labels() {}

    public static Label styled(String text, String... styleClasses) {
        var label = new Label(text);
        label.getStyleClass().addAll(styleClasses);
        return label;
    }
}
