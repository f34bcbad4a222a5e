package snakefx.ui.control;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.RowConstraints;
import snakefx.engine.grid.Direction;
import snakefx.input.Command;
import snakefx.input.ScreenCommand;

/**
 * Buttons in rows, which the arrows move through. Tab and an enclosing {@link MenuColumn} treat the whole grid as one
 * stop. A button may span several columns.
 */
public final class KeyGrid extends GridPane {
    public KeyGrid() {
        getStyleClass().add("key-grid");
        addEventFilter(
                CommandEvent.GIVEN,
                event -> event.handle(
                        ScreenCommand.ARROWS, () -> neighbour(event.command()).ifPresent(Node::requestFocus)));
        getChildren().addListener((ListChangeListener<Node>) change -> {
            while (change.next()) {
                change.getAddedSubList().forEach(this::adopt);
            }
        });
    }

    public int getColumns() {
        return getColumnConstraints().size();
    }

    /** Sets the number of columns, which are all equally wide. */
    public void setColumns(int count) {
        var column = new ColumnConstraints();
        column.setPercentWidth(100.0 / count);
        getColumnConstraints().setAll(Collections.nCopies(count, column));
    }

    /** Lays the buttons out in rows of {@code across}. All rows are equally high. */
    public void fill(int across, List<? extends ButtonBase> buttons) {
        clear(across, (buttons.size() + across - 1) / across);
        for (int i = 0; i < buttons.size(); i++) {
            add(buttons.get(i), i % across, i / across);
        }
    }

    /** Empties the grid, and gives it so many columns and rows. */
    public void clear(int across, int down) {
        setColumns(across);
        var row = new RowConstraints();
        row.setPercentHeight(100.0 / down);
        getRowConstraints().setAll(Collections.nCopies(down, row));
        getChildren().clear();
    }

    /**
     * Returns the button that an arrow leads to from the focused one. The result is empty above the first row and below
     * the last.
     */
    Optional<Node> neighbour(Command arrow) {
        Node from = getScene().getFocusOwner();
        Direction way = arrow.direction().orElseThrow();
        if (way.dy() == 0) {
            return Optional.of(getChildren()
                    .get(Math.floorMod(
                            getChildren().indexOf(from) + way.dx(),
                            getChildren().size())));
        }
        return getChildren().stream()
                .filter(button -> getRowIndex(button) == getRowIndex(from) + way.dy())
                .min(Comparator.comparingInt(button -> Math.abs(getColumnIndex(button) - getColumnIndex(from))));
    }

    private void adopt(Node button) {
        button.setFocusTraversable(button.equals(getChildren().get(0)));
        button.setOnMouseMoved(move -> button.requestFocus());
        Focus.onGained(button, () -> getChildren().forEach(other -> other.setFocusTraversable(other.equals(button))));
    }
}
