package snakefx.ui.control;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import snakefx.input.Command;
import snakefx.input.ScreenCommand;

/**
 * A column of menu entries, which may lie in nested panes. Up and Down cycle through the entries, and the focus follows
 * the pointer.
 */
public sealed class MenuColumn extends VBox permits ScoreTable {

    public MenuColumn() {
        getStyleClass().add("menu-column");
        addEventFilter(CommandEvent.GIVEN, event -> {
            Command command = event.command();
            if ((command == ScreenCommand.UP || command == ScreenCommand.DOWN) && !staysInGrid(command)) {
                move(command == ScreenCommand.UP ? -1 : 1);
                event.consume();
            }
        });
        addEventFilter(
                MouseEvent.MOUSE_MOVED,
                event -> entries(this)
                        .filter(entry -> entry.contains(entry.sceneToLocal(event.getSceneX(), event.getSceneY())))
                        .forEach(Node::requestFocus));
    }

    public void focusFirst() {
        entries(this).findFirst().ifPresent(Focus::request);
    }

    private boolean staysInGrid(Command arrow) {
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
