package snakefx.ui.control;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import snakefx.input.ScreenCommand;

/** A named value that Left, Right and Space step through. */
public final class Chooser extends BorderPane {
    private final Label name = Labels.styled("", "name");
    private final Label value = Labels.styled("", "value");
    private final HBox stepper = new HBox(arrow("‹", -1), value, arrow("›", 1));
    private IntConsumer onStep = step -> {};

    public Chooser() {
        getStyleClass().add("chooser");
        stepper.getStyleClass().add("stepper");
        HBox.setHgrow(value, Priority.ALWAYS);
        setLeft(name);
        setRight(stepper);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.SPINNER);
        accessibleTextProperty().bind(name.textProperty().concat(": ").concat(value.textProperty()));
        managedProperty().bind(visibleProperty());
        addEventHandler(CommandEvent.GIVEN, event -> {
            event.handle(List.of(ScreenCommand.LEFT), () -> onStep.accept(-1));
            event.handle(List.of(ScreenCommand.RIGHT, ScreenCommand.TOGGLE), () -> onStep.accept(1));
        });
    }

    public String getName() {
        return name.getText();
    }

    public void setName(String text) {
        name.setText(text);
    }

    /** Returns a chooser whose name stands above its value, and not beside it. */
    public static Chooser stacked() {
        var chooser = new Chooser();
        chooser.getStyleClass().add("stacked");
        chooser.getChildren().clear();
        chooser.setTop(chooser.name);
        chooser.setCenter(chooser.stepper);
        return chooser;
    }

    /** Shows a value. The action is given -1 for a step back, and 1 for a step on. */
    public void bind(ObservableValue<String> shown, IntConsumer action) {
        value.textProperty().bind(shown);
        onStep = action;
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
