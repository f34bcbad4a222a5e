package snakefx.ui.control;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** Gives a node the focus, also from a controller's {@code initialize()}, when the node is in no scene yet. */
public final class Focus {
    private Focus() {}

    public static void request(Node node) {
        if (node.getScene() != null) {
            node.requestFocus();
            return;
        }
        node.sceneProperty().addListener(new InvalidationListener() {
            @Override
            public void invalidated(Observable scene) {
                scene.removeListener(this);
                node.requestFocus();
            }
        });
    }

    /** Runs an action whenever a node gets the focus. */
    public static void onGained(Node node, Runnable action) {
        node.focusedProperty().subscribe((before, focused) -> {
            if (focused) {
                action.run();
            }
        });
    }

    /** Moves the focus to the next or the previous control within a node, going round at the ends. */
    public static void move(Node within, int by) {
        List<Node> stops = stops(within).toList();
        if (!stops.isEmpty()) {
            stops.get(Math.floorMod(stops.indexOf(within.getScene().getFocusOwner()) + by, stops.size()))
                    .requestFocus();
        }
    }

    /** Returns the controls within a node that can take the focus, in their order. */
    static Stream<Node> stops(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        if (node.isFocusTraversable()) {
            return Stream.of(node);
        }
        return node instanceof Pane pane ? pane.getChildren().stream().flatMap(Focus::stops) : Stream.empty();
    }
}
