package snakefx.ui.screen.board;

import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.ui.board.BoardView;

/** The player's choice, on a board that is too large to play whole, between following the snake and seeing it all. */
public final class Following {
    private final BooleanProperty large = new SimpleBooleanProperty();
    private final BooleanProperty follows;

    public Following(boolean atFirst) {
        follows = new SimpleBooleanProperty(atFirst);
    }

    /** Returns the values that {@link #addCommands} depends on. */
    public Observable[] state() {
        return new Observable[] {large, follows};
    }

    public void bind(BoardView board) {
        large.bind(board.largeProperty());
        board.followsProperty().bind(follows);
    }

    public boolean isOffered() {
        return large.get();
    }

    public void addCommands(CommandTable table) {
        if (isOffered()) {
            table.on(ScreenCommand.WHOLE_BOARD, () -> follows.set(!follows.get()))
                    .label(follows.get() ? "hint.whole-board" : "hint.follow");
        }
    }
}
