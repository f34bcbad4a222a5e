package snakefx.ui.control;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;

/** Entries, which may lie in panes of their own. Up and Down go round them, and the pointer takes the focus along. */
public sealed class MenuColumn extends VBox permits ScoreTable {

    public MenuColumn() {
        getStyleClass().add("menu-column");
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            KeyCode code = key.getCode();
            if ((code == KeyCode.UP || code == KeyCode.DOWN) && !staysInGrid(code)) {
                move(code == KeyCode.UP ? -1 : 1);
                key.consume();
            }
        });
        addEventFilter(
                MouseEvent.MOUSE_MOVED,
                event -> entries(this)
                        .filter(entry -> entry.contains(entry.sceneToLocal(event.getSceneX(), event.getSceneY())))
                        .forEach(Node::requestFocus));
    }

    public void focusFirst() {
        entries(this).findFirst().ifPresent(Node::requestFocus);
    }

    private boolean staysInGrid(KeyCode arrow) {
        return getScene().getFocusOwner().getParent() instanceof KeyGrid grid
                && grid.neighbour(arrow).isPresent();
    }

    private void move(int by) {
        List<Node> entries = entries(this).toList();
        int current = entries.indexOf(getScene().getFocusOwner());
        entries.get(Math.floorMod(current + by, entries.size())).requestFocus();
    }

    private static Stream<Node> entries(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        if (node.isFocusTraversable()) {
            return Stream.of(node);
        }
        return node instanceof Pane pane ? pane.getChildren().stream().flatMap(MenuColumn::entries) : Stream.empty();
    }
}
