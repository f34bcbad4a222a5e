package snakefx.terminal;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.jline.utils.Signals;

/** Lets the shell suspend and resume terminal play, as it can any other full-screen program. */
public final class JobControl {
    private static final String SUSPEND = "TSTP";

    private JobControl() {}

    public static void attach(TerminalGame game) {
        Signals.register(SUSPEND, () -> game.withTerminalReleased(JobControl::suspend));
        // After a stop that could not be caught, the shell has changed the terminal's modes and its screen.
        Signals.register("CONT", () -> game.withTerminalReleased(() -> {}));
    }

    /**
     * Stops this process by the signal's usual action, and returns once it runs again. Java cannot send that signal.
     */
    private static void suspend() {
        Object handler = Signals.registerDefault(SUSPEND);
        try {
            // The wait keeps the game from taking the terminal back before the signal has stopped it.
            new ProcessBuilder(
                            "sh",
                            "-c",
                            "kill -s TSTP " + ProcessHandle.current().pid() + "; sleep 0.1")
                    .start()
                    .onExit()
                    .join();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            Signals.unregister(SUSPEND, handler);
        }
    }
}
