package snakefx.ui.screen.life;

import javafx.beans.NamedArg;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import snakefx.input.ScreenCommand;
import snakefx.ui.control.CommandEvent;

/**
 * A button of the toolbar, which gives a command. It never takes the focus, so that Space, Enter and the arrows stay
 * with the board. The style sheet draws its icon.
 */
public final class ToolButton extends Button {
    private final ScreenCommand command;

    /** Takes the name of a {@link ScreenCommand}, because FXML has no access to that class. */
    public ToolButton(@NamedArg("command") String name) {
        command = ScreenCommand.valueOf(name);
        var icon = new Region();
        icon.getStyleClass().add("symbol");
        setGraphic(icon);
        setFocusTraversable(false);
        getStyleClass().add("minor");
        setOnAction(press -> fireEvent(new CommandEvent(CommandEvent.REQUESTED, command)));
    }

    ScreenCommand command() {
        return command;
    }
}
