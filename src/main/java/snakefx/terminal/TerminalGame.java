package snakefx.terminal;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.LongSupplier;
import org.jline.terminal.Terminal;
import snakefx.engine.grid.Size;
import snakefx.input.Command;
import snakefx.input.CommandTable;
import snakefx.input.Key;
import snakefx.input.KeyMap;
import snakefx.input.KeyboardLayout;
import snakefx.input.ScreenCommand;
import snakefx.profile.Profile;
import snakefx.profile.StartedGame;
import snakefx.text.Words;

/** Plays in a terminal until the player quits, and leaves the terminal as it was. */
public final class TerminalGame {
    /** The longest wait for a key, in milliseconds, and so the most that a step can be late. */
    private static final long FRAME = 10;

    private final Terminal terminal;
    private final Words words;
    private final boolean colour;
    private final LongSupplier nanos;
    private final Queue<Runnable> interruptions = new ConcurrentLinkedQueue<>();
    private volatile boolean stopped;

    public TerminalGame(Terminal terminal, Words words, boolean colour, LongSupplier nanos) {
        this.words = words;
        this.terminal = terminal;
        this.colour = colour;
        this.nanos = nanos;
    }

    public void play(StartedGame game, Profile profile) throws IOException {
        profile.loadProgress();
        profile.scores().await();
        TerminalScreen screen = TerminalScreen.of(game, profile, words);
        var keys = new KeyReader(terminal.reader(), new KeyboardLayout(Locale.getDefault()));
        try (var display = new TerminalDisplay(terminal, colour)) {
            while (!stopped) {
                for (Runnable action = interruptions.poll(); action != null; action = interruptions.poll()) {
                    screen.pause(nanos.getAsLong());
                    profile.flush();
                    display.release();
                    action.run();
                    display.takeOver();
                }
                Size size = display.size();
                screen.advance(size, nanos.getAsLong());
                screen = screen.takeNext();
                display.show(screen.page(size), size);
                Optional<Key> key = keys.read(FRAME);
                if (key.isPresent()) {
                    press(key.get(), screen, nanos.getAsLong());
                    screen = screen.takeNext();
                }
            }
        } finally {
            screen.leave();
            profile.flush();
        }
    }

    /** Quits the game as the key Q does. Any thread may call this. */
    public void stop() {
        stopped = true;
    }

    /** Pauses the game, and runs an action while the terminal is as the shell left it. Any thread may call this. */
    void withTerminalReleased(Runnable action) {
        interruptions.add(action);
    }

    /** Handles a key. The terminal's keys cannot be rebound, and Q quits even though it steers in the window. */
    private void press(Key key, TerminalScreen screen, long now) {
        List<Command> commands = KeyMap.DEFAULT.commands(key);
        if (screen.type(key)) {
            return;
        }
        if (commands.contains(ScreenCommand.QUIT)) {
            stop();
        } else {
            var table = new CommandTable();
            screen.addCommands(table, now);
            table.perform(commands);
        }
    }
}
