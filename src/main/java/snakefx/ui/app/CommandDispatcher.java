package snakefx.ui.app;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextInputControl;
import snakefx.input.Command;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.ui.audio.Sound;
import snakefx.ui.audio.Speaker;
import snakefx.ui.control.CommandEvent;
import snakefx.ui.screen.base.ViewModel;

/**
 * Carries out commands, from whichever device. It tries the table of the screen in view, then the table of the window,
 * and last the control that has the focus.
 */
record CommandDispatcher(Scene scene, ScreenStack stack, CommandTable windowCommands, Speaker speaker) {
    /** Carries out the first of the commands that anything has a use for, and returns whether there was one. */
    boolean dispatch(List<? extends Command> commands) {
        boolean pastesText = isTyping() && commands.contains(ScreenCommand.PASTE);
        if (screenCommands().perform(commands) || (!pastesText && windowCommands.perform(commands))) {
            return true;
        }
        if (commands.stream().anyMatch(CommandDispatcher::movesFocus) && !isTyping()) {
            speaker.play(Sound.MENU);
        }
        return commands.stream().anyMatch(this::offerToFocusOwner);
    }

    void release(List<? extends Command> commands) {
        screenCommands().release(commands);
    }

    /** Returns whether a held key should give these commands again and again, as the arrows should in a menu. */
    boolean repeats(List<? extends Command> commands) {
        return screenCommands()
                .find(commands)
                .map(CommandTable.Row::repeats)
                .orElse(commands.stream().anyMatch(ScreenCommand.ARROWS::contains));
    }

    boolean isTyping() {
        return scene.getFocusOwner() instanceof TextInputControl;
    }

    CommandTable screenCommands() {
        return stack.top().map(ViewModel::commands).orElseGet(CommandTable::new);
    }

    private boolean offerToFocusOwner(Command command) {
        Node owner = scene.getFocusOwner();
        if (owner == null || owner.getScene() == null) {
            return false;
        }
        if (command == ScreenCommand.CONFIRM && owner instanceof ButtonBase button) {
            button.fire();
            return true;
        }
        var event = new CommandEvent(CommandEvent.GIVEN, command);
        owner.fireEvent(event);
        return event.wasHandled();
    }

    private static boolean movesFocus(Command command) {
        return ScreenCommand.ARROWS.contains(command) || command == ScreenCommand.NEXT_FIELD;
    }
}
