package snakefx.ui.app;

import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import snakefx.ui.control.Labels;

/** Messages that stand over the line of hints for a while, and never take a key. */
final class Toast {
    private static final Duration GLANCE = Duration.seconds(1.4);
    private static final Duration READ = Duration.seconds(12);

    private final VBox messages = new VBox();

    Toast() {
        messages.getStyleClass().add("toasts");
        messages.setMouseTransparent(true);
    }

    Node node() {
        return messages;
    }

    /** Takes the place of the last such message, but of no warning. */
    void inform(String message) {
        messages.getChildren().removeIf(shown -> shown.getStyleClass().contains("info"));
        show(Labels.styled(message, "toast", "info"), GLANCE);
    }

    /** Tells whether the warning is new. One that is up already is not shown twice. */
    boolean warn(String message) {
        boolean fresh = messages.getChildren().stream().noneMatch(shown -> message.equals(((Label) shown).getText()));
        if (fresh) {
            show(Labels.styled(message, "toast", "warning"), READ);
        }
        return fresh;
    }

    private void show(Label label, Duration stay) {
        messages.getChildren().add(label);
        var wait = new PauseTransition(stay);
        wait.setOnFinished(event -> messages.getChildren().remove(label));
        wait.play();
    }
}
