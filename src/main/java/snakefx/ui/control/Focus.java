package snakefx.ui.control;

import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.scene.Node;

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
}
