package snakefx.ui.control;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.event.Event;
import javafx.event.EventType;
import snakefx.input.Command;

/** Carries a {@link Command} through the scene, so that controls need not know which device gave it. */
@SuppressWarnings("serial") // Events are never serialised.
public final class CommandEvent extends Event {
    /** Goes to the control that has the focus, with a command that the screen's table had no action for. */
    public static final EventType<CommandEvent> GIVEN = new EventType<>(Event.ANY, "COMMAND_GIVEN");

    /** Goes up to the window, to ask it to carry out a command as if its key had been pressed. */
    public static final EventType<CommandEvent> REQUESTED = new EventType<>(Event.ANY, "COMMAND_REQUESTED");

    private final Command command;

    /** JavaFX copies an event for each node on its way. The copies share this flag. */
    private final AtomicBoolean handled = new AtomicBoolean();

    public CommandEvent(EventType<CommandEvent> type, Command command) {
        super(type);
        this.command = command;
    }

    public Command command() {
        return command;
    }

    /** Runs the action and consumes the event, if its command is one of these. */
    public void handle(List<? extends Command> commands, Runnable action) {
        if (commands.contains(command)) {
            action.run();
            consume();
        }
    }

    public boolean wasHandled() {
        return handled.get();
    }

    @Override
    public void consume() {
        handled.set(true);
        super.consume();
    }
}
