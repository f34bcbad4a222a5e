package snakefx.ui.app;

import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import snakefx.text.Words;
import snakefx.ui.control.Labels;
import snakefx.ui.screen.Notifier;

/** Messages that stand over the line of hints for a while, and never take a key. */
final class Notifications implements Notifier {
    private static final Duration INFO_DURATION = Duration.seconds(1.4);
    private static final Duration NEWS_DURATION = Duration.seconds(4);
    private static final Duration WARNING_DURATION = Duration.seconds(12);

    private final VBox messages = new VBox();

    Notifications() {
        messages.getStyleClass().add("toasts");
        messages.setMouseTransparent(true);
    }

    Node node() {
        return messages;
    }

    /** Shows a message in place of the last informational one. Warnings stay. */
    @Override
    public void inform(String message) {
        messages.getChildren().removeIf(shown -> shown.getStyleClass().contains("info"));
        show(Labels.styled(Words.printable(message), "toast", "info"), INFO_DURATION);
    }

    /** Shows good news, for long enough to enjoy it. */
    void announce(String message) {
        show(Labels.styled(message, "toast"), NEWS_DURATION);
    }

    /** Shows a warning, unless the same one is showing already. */
    @Override
    public void warn(String message) {
        if (!isShowing(message)) {
            show(Labels.styled(Words.printable(message), "toast", "warning"), WARNING_DURATION);
        }
    }

    boolean isShowing(String message) {
        return messages.getChildren().stream()
                .anyMatch(shown -> Words.printable(message).equals(((Label) shown).getText()));
    }

    private void show(Label label, Duration duration) {
        messages.getChildren().add(label);
        var wait = new PauseTransition(duration);
        wait.setOnFinished(event -> messages.getChildren().remove(label));
        wait.play();
    }
}
