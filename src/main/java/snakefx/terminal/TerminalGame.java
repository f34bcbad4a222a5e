package snakefx.terminal;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
import snakefx.session.Run;
import snakefx.text.Words;

/** Plays in a terminal until the player quits, and leaves the terminal as it was. */
public final class TerminalGame {
    /** The longest wait for a key, in milliseconds, and so the most that a step can be late. */
    private static final long FRAME = 10;

    private final Terminal terminal;
    private final Words words;
    private final boolean colour;
    private final LongSupplier nanos;
    private volatile boolean stopped;

    public TerminalGame(Terminal terminal, Words words, boolean colour, LongSupplier nanos) {
        this.words = words;
        this.terminal = terminal;
        this.colour = colour;
        this.nanos = nanos;
    }

    public void play(Run session, Profile profile) throws IOException {
        profile.scores().load();
        profile.scores().await();
        profile.remember(session.setup());
        Scene scene = new PlayScene(session, profile, words);
        var keys = new KeyReader(terminal.reader(), new KeyboardLayout(Locale.getDefault()));
        try (var display = new Display(terminal, colour)) {
            while (!stopped) {
                Size size = display.size();
                scene = scene.advance(size, nanos.getAsLong());
                display.show(scene.page(size), size);
                Optional<Key> key = keys.read(FRAME);
                if (key.isPresent()) {
                    press(key.get(), scene, nanos.getAsLong());
                }
            }
        } finally {
            scene.leave();
            profile.flush();
        }
    }

    /** Quits as Q does, from any thread. */
    public void stop() {
        stopped = true;
    }

    /** The terminal's keys cannot be rebound, and Q quits even though it steers in the window. */
    private void press(Key key, Scene scene, long now) {
        List<Command> commands = KeyMap.USUAL.commands(key);
        if (scene.type(key)) {
            return;
        }
        if (commands.contains(ScreenCommand.QUIT)) {
            stop();
        } else {
            var table = new CommandTable();
            scene.addCommands(table, now);
            table.perform(commands);
        }
    }
}
