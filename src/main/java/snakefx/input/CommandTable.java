package snakefx.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A screen's action for each command, and the hints for its hint bar. Input from every device goes through this table.
 */
public final class CommandTable {
    private final List<Row> rows = new ArrayList<>();
    private final List<Hint> hints = new ArrayList<>();

    /**
     * One entry of the hint bar.
     *
     * @param label the hint's key in the resource bundle
     */
    public record Hint(List<? extends Command> commands, String label, List<Object> arguments) {}

    /** Adds an action for a command. */
    public Row on(Command command, Runnable action) {
        return on(List.of(command), ignored -> action.run());
    }

    /** Adds one action for several commands. The action is told which command was given. */
    public Row on(List<? extends Command> commands, Consumer<Command> action) {
        var row = new Row(commands, action);
        rows.add(row);
        return row;
    }

    /** Adds a hint for commands that the focused control or the window carries out, or that have several rows. */
    public void hint(String label, Command... commands) {
        hint(label, List.of(commands));
    }

    public void hint(String label, List<? extends Command> commands, Object... arguments) {
        hints.add(new Hint(commands, label, List.of(arguments)));
    }

    public List<Hint> hints() {
        return List.copyOf(hints);
    }

    /** Carries out the first of these commands that the table has an action for, and returns whether there was one. */
    public boolean perform(List<? extends Command> commands) {
        for (Command command : commands) {
            Optional<Row> row = rowOf(command);
            if (row.isPresent()) {
                row.get().action.accept(command);
                return true;
            }
        }
        return false;
    }

    /** Tells the table that the key of these commands has been let go. */
    public void release(List<? extends Command> commands) {
        find(commands).ifPresent(row -> row.onRelease.run());
    }

    /** Returns the row that {@link #perform} would carry out. */
    public Optional<Row> find(List<? extends Command> commands) {
        return commands.stream().flatMap(command -> rowOf(command).stream()).findFirst();
    }

    private Optional<Row> rowOf(Command command) {
        return rows.stream().filter(row -> row.commands.contains(command)).findFirst();
    }

    /** Some commands and their action. */
    public final class Row {
        private final List<? extends Command> commands;
        private final Consumer<Command> action;
        private Runnable onRelease = () -> {};
        private boolean repeats;

        private Row(List<? extends Command> commands, Consumer<Command> action) {
            this.commands = commands;
            this.action = action;
        }

        /** Shows the row in the hint bar, under this key of the resource bundle. */
        public Row label(String label) {
            hint(label, commands);
            return this;
        }

        /** Lets a key that is held carry the action out again and again. */
        public Row repeating() {
            repeats = true;
            return this;
        }

        public Row onRelease(Runnable released) {
            onRelease = released;
            return this;
        }

        public boolean repeats() {
            return repeats;
        }
    }
}
