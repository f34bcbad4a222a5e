package snakefx.terminal;

import java.util.List;
import org.jline.utils.AttributedString;
import snakefx.engine.grid.Size;
import snakefx.input.CommandTable;
import snakefx.input.Key;

/** One screen of terminal play. */
sealed interface TerminalScreen permits PlayScreen, ResultScreen {
    /** Adds what this screen does with each command at the time {@code now}. */
    void addCommands(CommandTable table, long now);

    /** Lets time pass, and returns this screen or the one that follows it. */
    TerminalScreen advance(Size terminal, long now);

    List<AttributedString> page(Size terminal);

    /** Takes a key as text if a name is being typed, and returns whether it did. */
    default boolean type(Key key) {
        return false;
    }

    /** Called when the player quits. */
    default void leave() {}
}
