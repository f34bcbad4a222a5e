package snakefx.ui.app;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import snakefx.text.Words;
import snakefx.ui.control.Labels;
import snakefx.ui.screen.base.Notifier;

/**
 * Messages that stand over the line of hints for a while, and never take a key. The latest covers the others, which
 * wait.
 */
final class Notifications implements Notifier {
    private static final Duration INFO_DURATION = Duration.seconds(1.4);
    private static final Duration NEWS_DURATION = Duration.seconds(4);
    private static final Duration WARNING_DURATION = Duration.seconds(12);

    private final StackPane messages = new StackPane();
    private final Map<Node, PauseTransition> timers = new HashMap<>();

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
        messages.getChildren().filtered(shown -> shown.getStyleClass().contains("info")).stream()
                .findFirst()
                .ifPresent(this::remove);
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
        var timer = new PauseTransition(duration);
        timer.setOnFinished(event -> remove(label));
        timers.put(label, timer);
        messages.getChildren().add(label);
        showLatest();
    }

    private void remove(Node message) {
        Objects.requireNonNull(timers.remove(message)).stop();
        messages.getChildren().remove(message);
        showLatest();
    }

    private void showLatest() {
        List<Node> all = messages.getChildren();
        timers.forEach((message, timer) -> {
            message.setVisible(all.indexOf(message) == all.size() - 1);
            if (message.isVisible()) {
                timer.play();
            } else {
                timer.pause();
            }
        });
    }
}
