package snakefx.terminal;

import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.InfoCmp.Capability;
import snakefx.engine.grid.Size;

/** Takes over a terminal until it is closed, and writes only what differs from the page before. */
final class TerminalDisplay implements AutoCloseable {
    /** The size that is assumed for a serial line or a bare pseudo-terminal, which reports none. */
    private static final Size DEFAULT = new Size(80, 24);

    private final Terminal terminal;
    private final boolean colour;
    private final Attributes original;
    private Page shown = new Page();
    private Size shownSize = new Size(0, 0);

    TerminalDisplay(Terminal terminal, boolean colour) {
        this.terminal = terminal;
        this.colour = colour;
        original = terminal.enterRawMode();
        // Ctrl+C then comes as a key, and Ctrl+Z cannot leave the shell with a raw terminal.
        Attributes raw = terminal.getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(raw);
        terminal.puts(Capability.enter_ca_mode);
        terminal.puts(Capability.cursor_invisible);
    }

    Size size() {
        var size = terminal.getSize();
        return size.getColumns() > 0 && size.getRows() > 0 ? new Size(size.getColumns(), size.getRows()) : DEFAULT;
    }

    void show(Page page, Size size) {
        if (!size.equals(shownSize)) {
            terminal.puts(Capability.clear_screen);
            shown = new Page();
            shownSize = size;
        }
        shown.pieces().forEach((place, old) -> {
            int covered =
                    page.pieces().getOrDefault(place, AttributedString.EMPTY).columnLength();
            if (covered < old.columnLength()) {
                var rest = new Page.Place(place.row(), place.column() + covered);
                write(rest, new AttributedString(" ".repeat(old.columnLength() - covered)));
            }
        });
        page.pieces().forEach((place, text) -> {
            if (!text.equals(shown.pieces().get(place))) {
                write(place, text);
            }
        });
        shown = page;
        terminal.flush();
    }

    @Override
    public void close() {
        terminal.puts(Capability.clear_screen);
        terminal.puts(Capability.cursor_normal);
        terminal.puts(Capability.exit_ca_mode);
        terminal.flush();
        terminal.setAttributes(original);
    }

    private void write(Page.Place place, AttributedString text) {
        if (place.row() < shownSize.height() && place.column() < shownSize.width()) {
            AttributedString fitting = text.columnSubSequence(0, shownSize.width() - place.column());
            terminal.puts(Capability.cursor_address, place.row(), place.column());
            terminal.writer().print(colour ? fitting.toAnsi(terminal) : fitting.toString());
        }
    }
}
