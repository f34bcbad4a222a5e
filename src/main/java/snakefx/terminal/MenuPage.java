package snakefx.terminal;

import static org.jline.utils.AttributedStyle.BOLD;
import static org.jline.utils.AttributedStyle.DEFAULT;
import static org.jline.utils.AttributedStyle.YELLOW;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import snakefx.engine.grid.Size;

/**
 * Lays out the menu: the mode above a grid of twists, then a note, the scores and the hints. In a small terminal the
 * scores are shortened first, and then the grid scrolls.
 *
 * @param cursor the index of a twist, or {@link #ON_MODE}
 * @param scores the lines of the table, from its title down
 */
record MenuPage(String mode, List<String> twists, int cursor, String note, List<String> scores, String hints) {
    static final int ON_MODE = -1;

    /** The characters before each entry, which hold the cursor's mark. */
    private static final int MARGIN = 2;

    /** A table is left out unless there is room for its title, its heading and its best run. */
    private static final int SHORTEST_TABLE = 3;

    /** Returns the number of twists in each row of the grid. */
    int columns(Size terminal) {
        return Math.max(1, terminal.width() / columnWidth());
    }

    List<AttributedString> lines(Size terminal) {
        List<AttributedString> noteLines = wrapped(note, terminal);
        List<AttributedString> hintLines = wrapped(hints, terminal);
        int room = terminal.height() - hintLines.size();

        var lines = new ArrayList<>(List.of(entry(mode, cursor == ON_MODE)));
        lines.addAll(grid(columns(terminal), Math.max(1, room - 1 - noteLines.size())));
        if (lines.size() + noteLines.size() < room) {
            lines.add(AttributedString.EMPTY);
        }
        lines.addAll(noteLines);
        int tableRoom = room - lines.size() - 2;
        if (tableRoom >= Math.min(SHORTEST_TABLE, scores.size())) {
            lines.add(AttributedString.EMPTY);
            scores.stream().limit(tableRoom).map(AttributedString::new).forEach(lines::add);
            lines.add(AttributedString.EMPTY);
        }
        lines.addAll(hintLines);
        return lines;
    }

    /** Returns as many rows of the grid as fit, with the cursor's row as near their middle as it can be. */
    private List<AttributedString> grid(int columns, int room) {
        int rows = (twists.size() + columns - 1) / columns;
        int first = Math.max(0, Math.min(cursor / columns - room / 2, rows - room));
        return IntStream.range(first, Math.min(rows, first + room))
                .mapToObj(row -> row(row * columns, Math.min(twists.size(), (row + 1) * columns)))
                .toList();
    }

    private AttributedString row(int from, int to) {
        var line = new AttributedStringBuilder();
        for (int index = from; index < to; index++) {
            line.append(" ".repeat((index - from) * columnWidth() - line.length()));
            line.append(entry(twists.get(index), index == cursor));
        }
        return line.toAttributedString();
    }

    private int columnWidth() {
        return MARGIN + twists.stream().mapToInt(String::length).max().orElse(0);
    }

    private static AttributedString entry(String text, boolean chosen) {
        return new AttributedString((chosen ? " >" : "  ") + text, chosen ? BOLD.foreground(YELLOW) : DEFAULT);
    }

    /** Breaks text into lines at its spaces. */
    private static List<AttributedString> wrapped(String text, Size terminal) {
        return Pattern.compile("\\S.{0," + (terminal.width() - 1) + "}(?= |$)|\\S+")
                .matcher(text)
                .results()
                .map(line -> new AttributedString(line.group()))
                .toList();
    }
}
