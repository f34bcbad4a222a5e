package snakefx.ui.control;

import java.util.function.Function;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListCell;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A row of a list that shows a node made from its item, as wide as the list and no wider. */
public final class NodeCell<T> extends ListCell<T> {
    private final Function<T, Region> view;

    public NodeCell(Function<T, Region> view) {
        this.view = view;
        setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
        super.updateItem(item, empty);
        Region node = item == null || empty ? null : view.apply(item);
        setGraphic(node);
        setAccessibleText(node == null ? "" : node.getAccessibleText());
        if (node != null) {
            node.setPrefWidth(Integer.MAX_VALUE);
        }
    }
}
