package snakefx.ui.screen.play;

import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import snakefx.input.CommandTable;
import snakefx.input.GameCommand;
import snakefx.input.ScreenCommand;

/** What the pause shows and offers, for a run or a match. */
record PauseMenu(
        ObservableValue<Boolean> isOpen,
        ObservableValue<Pos> position,
        Reminders reminders,
        Runnable resume,
        Runnable restart,
        Runnable settings,
        Runnable leave) {
    void addCommands(CommandTable table) {
        table.hint("hint.choose", ScreenCommand.UP, ScreenCommand.DOWN);
        table.hint("hint.confirm", ScreenCommand.CONFIRM);
        reminders.addCommands(table);
        table.hint("pause.resume", GameCommand.PAUSE);
    }
}
