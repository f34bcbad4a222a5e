package snakefx.ui.control;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A named value that Left, Right and Space step through. */
public final class Chooser extends HBox {
    private final Label name = Labels.styled("", "name");
    private final Label value = Labels.styled("", "value");
    private IntConsumer onStep = step -> {};

    public Chooser() {
        getStyleClass().add("chooser");
        getChildren().addAll(name, arrow("‹", -1), value, arrow("›", 1));
        setHgrow(name, Priority.ALWAYS);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.SPINNER);
        accessibleTextProperty().bind(name.textProperty().concat(": ").concat(value.textProperty()));
        managedProperty().bind(visibleProperty());
        setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.LEFT || key.getCode() == KeyCode.RIGHT || key.getCode() == KeyCode.SPACE) {
                onStep.accept(key.getCode() == KeyCode.LEFT ? -1 : 1);
                key.consume();
            }
        });
    }

    public String getName() {
        return name.getText();
    }

    public void setName(String text) {
        name.setText(text);
    }

    public String getValue() {
        return value.getText();
    }

    public void setValue(String text) {
        value.setText(text);
    }

    /** The action is given -1 for back and 1 for on. */
    public void onStep(IntConsumer action) {
        onStep = action;
    }

    /** The choice before or after the current one, going round at the ends. */
    public static <T> T step(List<T> choices, T current, int by) {
        return choices.get(Math.floorMod(choices.indexOf(current) + by, choices.size()));
    }

    private Label arrow(String sign, int step) {
        Label arrow = Labels.styled(sign, "arrow");
        arrow.setOnMousePressed(click -> {
            requestFocus();
            onStep.accept(step);
        });
        return arrow;
    }
}
