package snakefx.ui.control;

import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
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
                Focus.move(this, command == ScreenCommand.UP ? -1 : 1);
                event.consume();
            }
        });
        addEventFilter(
                MouseEvent.MOUSE_MOVED,
                event -> Focus.stops(this)
                        .filter(entry -> entry.contains(entry.sceneToLocal(event.getSceneX(), event.getSceneY())))
                        .forEach(Node::requestFocus));
    }

    public void focusFirst() {
        Focus.stops(this).findFirst().ifPresent(Focus::request);
    }

    private boolean staysInGrid(Command arrow) {
        return getScene().getFocusOwner().getParent() instanceof KeyGrid grid
                && grid.neighbour(arrow).isPresent();
    }
}
