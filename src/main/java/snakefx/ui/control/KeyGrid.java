package snakefx.ui.control;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.RowConstraints;
import snakefx.input.Command;
import snakefx.input.ScreenCommand;

/**
 * Buttons in rows, which the arrows move through. Tab and an enclosing {@link MenuColumn} treat the whole grid as one
 * stop.
 */
public final class KeyGrid extends GridPane {
    private int columns = 1;

    public KeyGrid() {
        getStyleClass().add("key-grid");
        addEventFilter(
                CommandEvent.GIVEN,
                event -> event.handle(
                        ScreenCommand.ARROWS, () -> neighbour(event.command()).ifPresent(Node::requestFocus)));
    }

    /** Lays the buttons out in rows of {@code across}. All columns are equally wide, and all rows equally high. */
    public void fill(int across, List<? extends ButtonBase> buttons) {
        columns = across;
        var column = new ColumnConstraints();
        column.setPercentWidth(100.0 / across);
        getColumnConstraints().setAll(Collections.nCopies(across, column));
        int down = (buttons.size() + across - 1) / across;
        var row = new RowConstraints();
        row.setPercentHeight(100.0 / down);
        getRowConstraints().setAll(Collections.nCopies(down, row));
        getChildren().clear();
        for (ButtonBase button : buttons) {
            int index = getChildren().size();
            add(button, index % across, index / across);
            button.setFocusTraversable(index == 0);
            button.setOnMouseMoved(move -> button.requestFocus());
            button.focusedProperty()
                    .addListener((source, before, focused) ->
                            getChildren().forEach(other -> other.setFocusTraversable(other.equals(button))));
        }
    }

    /**
     * Returns the button that an arrow leads to from the focused one. The result is empty above the first row and below
     * the last.
     */
    Optional<Node> neighbour(Command arrow) {
        int count = getChildren().size();
        int from = getChildren().indexOf(getScene().getFocusOwner());
        boolean lastRow = from / columns == (count - 1) / columns;
        int to = switch (arrow.direction().orElseThrow()) {
            case LEFT -> Math.floorMod(from - 1, count);
            case RIGHT -> (from + 1) % count;
            case UP -> from - columns;
            case DOWN -> lastRow ? -1 : Math.min(count - 1, from + columns);
        };
        return to < 0 ? Optional.empty() : Optional.of(getChildren().get(to));
    }
}
