package snakefx.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp.Capability;
import snakefx.engine.grid.Size;

/** Takes over a terminal until it is closed, and shows pages in it. JLine writes only what has changed. */
final class TerminalDisplay implements AutoCloseable {
    /** The size that is assumed for a serial line or a bare pseudo-terminal, which reports none. */
    private static final Size DEFAULT = new Size(80, 24);

    private final Terminal terminal;
    private final boolean colour;
    private final Attributes original;
    private final Display display;
    private List<AttributedString> shown = List.of();
    private Size shownSize = new Size(0, 0);

    TerminalDisplay(Terminal terminal, boolean colour) {
        this.terminal = terminal;
        this.colour = colour;
        display = new Display(terminal, true);
        original = terminal.getAttributes();
        takeOver();
    }

    /** Takes the terminal over. The next page is drawn whole. */
    void takeOver() {
        terminal.enterRawMode();
        // Ctrl+Z sends its signal, and Ctrl+C and Ctrl+\ come as keys.
        Attributes raw = terminal.getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, true);
        raw.setControlChar(Attributes.ControlChar.VINTR, 0);
        raw.setControlChar(Attributes.ControlChar.VQUIT, 0);
        terminal.setAttributes(raw);
        terminal.puts(Capability.enter_ca_mode);
        terminal.puts(Capability.cursor_invisible);
        shownSize = new Size(0, 0);
    }

    Size size() {
        var size = terminal.getSize();
        return size.getColumns() > 0 && size.getRows() > 0 ? new Size(size.getColumns(), size.getRows()) : DEFAULT;
    }

    void show(List<AttributedString> page, Size size) {
        if (!size.equals(shownSize)) {
            display.resize(org.jline.terminal.Size.of(size.width(), size.height()));
            display.clear();
            shown = List.of();
            shownSize = size;
        }
        if (!page.equals(shown)) {
            display.update(
                    page.stream()
                            .limit(size.height())
                            .map(this::fitted)
                            .collect(Collectors.toCollection(ArrayList::new)),
                    0);
            terminal.flush();
            shown = page;
        }
    }

    @Override
    public void close() {
        release();
    }

    /** Leaves the terminal as it was found. */
    void release() {
        terminal.puts(Capability.clear_screen);
        terminal.puts(Capability.cursor_normal);
        terminal.puts(Capability.exit_ca_mode);
        terminal.flush();
        terminal.setAttributes(original);
    }

    private AttributedString fitted(AttributedString line) {
        AttributedString cut = line.columnSubSequence(0, shownSize.width());
        return colour ? cut : new AttributedString(cut.toString());
    }
}
