package snakefx.terminal;

import java.io.IOException;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jline.terminal.Terminal;
import snakefx.engine.grid.Size;
import snakefx.profile.Profile;
import snakefx.session.Run;

/** Plays in a terminal until the player quits, and leaves the terminal as it was. */
public final class TerminalGame {
    /** The longest wait for a key, in milliseconds, and so the most that a step can be late. */
    private static final long FRAME = 10;

    private final Terminal terminal;
    private final boolean colour;
    private final LongSupplier nanos;
    private volatile boolean stopped;

    public TerminalGame(Terminal terminal, boolean colour, LongSupplier nanos) {
        this.terminal = terminal;
        this.colour = colour;
        this.nanos = nanos;
    }

    public void play(Run session, Profile profile) throws IOException {
        profile.scores().load();
        profile.scores().await();
        profile.remember(session.setup());
        Scene scene = new PlayScene(session, profile);
        try (var display = new Display(terminal, colour)) {
            while (!stopped) {
                Size size = display.size();
                scene = scene.advance(size, nanos.getAsLong());
                display.show(scene.page(size), size);
                Optional<Key> key = Key.read(terminal.reader(), FRAME);
                if (key.isPresent() && quits(key.get(), scene)) {
                    stop();
                } else if (key.isPresent()) {
                    scene = scene.press(key.get(), nanos.getAsLong());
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

    private static boolean quits(Key key, Scene scene) {
        return key.letter() == Key.INTERRUPT || (key.letter() == 'q' && !scene.typing());
    }
}
