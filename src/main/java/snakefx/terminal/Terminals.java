package snakefx.terminal;

import java.io.IOException;
import java.util.Optional;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.InfoCmp.Capability;

/** Gives access to the terminal that this process runs in. */
public final class Terminals {
    private static final String PROVIDER = "jni";

    private Terminals() {}

    /** Opens the terminal. The result is empty if there is none, or if it cannot move its cursor. */
    public static Optional<Terminal> open() {
        try {
            Terminal terminal = TerminalBuilder.builder()
                    .system(true)
                    .provider(PROVIDER)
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
        try {
            return TerminalProvider.load(PROVIDER).isSystemStream(SystemStream.Error);
        } catch (IOException e) {
            return false;
        }
    }
}
