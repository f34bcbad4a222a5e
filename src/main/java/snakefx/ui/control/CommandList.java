package snakefx.ui.control;

import java.util.List;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import snakefx.input.ScreenCommand;

/** A list whose selection follows the commands up and down, from any device. */
public final class CommandList<T> extends ListView<T> {
    public CommandList() {
        addEventHandler(CommandEvent.GIVEN, event -> {
            event.handle(List.of(ScreenCommand.UP), () -> move(-1));
            event.handle(List.of(ScreenCommand.DOWN), () -> move(1));
        });
    }

    /**
     * Moves the selection, and scrolls no farther than it must to show it. The skin does that only for its own keys.
     */
    private void move(int by) {
        int index = getSelectionModel().getSelectedIndex() + by;
        if (index >= 0 && index < getItems().size()) {
            getSelectionModel().select(index);
            if (lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                flow.scrollTo(index);
            }
        }
    }
}
