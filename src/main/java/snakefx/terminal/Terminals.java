package snakefx.terminal;

import java.io.Console;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.InfoCmp;
import org.jline.utils.InfoCmp.Capability;
import org.jspecify.annotations.Nullable;

/** Gives access to the terminal that this process runs in. */
public final class Terminals {
    private static final String PROVIDER = "jni";
    private static final String XTERM = "xterm";

    private Terminals() {}

    /** Opens the terminal. The result is empty if there is none, or if it cannot move its cursor. */
    public static Optional<Terminal> open() {
        try {
            Terminal terminal = TerminalBuilder.builder()
                    .system(true)
                    .provider(PROVIDER)
                    .type(type())
                    .dumb(false)
                    .nativeSignals(false)
                    .build();
            if (terminal.getStringCapability(Capability.cursor_address) != null) {
                return Optional.of(terminal);
            }
            terminal.close();
            return Optional.empty();
        } catch (IOException | IllegalStateException e) {
            return Optional.empty();
        }
    }

    public static boolean errorIsTerminal() {
        return isTerminal(SystemStream.Error);
    }

    /**
     * Returns the encoding for output. It is UTF-8, except on a console of Windows, which has a code page of its own.
     */
    public static Charset outputCharset() {
        Console console = System.getProperty("os.name").startsWith("Windows") ? System.console() : null;
        return console != null && isTerminal(SystemStream.Output) ? console.charset() : StandardCharsets.UTF_8;
    }

    private static boolean isTerminal(SystemStream stream) {
        try {
            return TerminalProvider.load(PROVIDER).isSystemStream(stream);
        } catch (IOException e) {
            return false;
        }
    }

    /**
     * Returns the terminal's name. One that the system does not know is taken for an xterm, which nearly all imitate.
     */
    private static @Nullable String type() {
        String name = System.getenv("TERM");
        try {
            return name == null || InfoCmp.getInfoCmp(name) != null ? name : XTERM;
        } catch (IOException | IllegalArgumentException unknown) {
            return XTERM;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return XTERM;
        }
    }
}
