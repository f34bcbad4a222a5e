package snakefx.ui.control;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;

/** Entries under one another. Up and Down go round them, and the pointer takes the focus along. */
public sealed class MenuColumn extends VBox permits ScoreTable {
    public MenuColumn() {
        getStyleClass().add("menu-column");
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) {
                move(key.getCode() == KeyCode.UP ? -1 : 1);
                key.consume();
            }
        });
        addEventFilter(
                MouseEvent.MOUSE_MOVED,
                event -> entries().stream()
                        .filter(entry -> entry.getBoundsInParent().contains(event.getX(), event.getY()))
                        .forEach(Node::requestFocus));
    }

    public void focusFirst() {
        entries().get(0).requestFocus();
    }

    private void move(int by) {
        List<Node> entries = entries();
        int current = entries.indexOf(getScene().getFocusOwner());
        entries.get(Math.floorMod(current + by, entries.size())).requestFocus();
    }

    private List<Node> entries() {
        return getChildren().stream()
                .filter(child -> child.isVisible() && child.isFocusTraversable() && !child.isDisabled())
                .toList();
    }
}
