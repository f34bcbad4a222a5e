package snakefx.terminal;

import static org.jline.utils.AttributedStyle.BOLD;
import static org.jline.utils.AttributedStyle.DEFAULT;
import static org.jline.utils.AttributedStyle.YELLOW;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Glyph;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.player.Standing;
import snakefx.text.ScoreLines;
import snakefx.text.Words;

/** Lays out the pages of the terminal's screens, each as its lines. */
record Pages(Words words) {
    /** The rows that the board's page needs besides the board: the score, two borders and a line of hints. */
    private static final int ROWS_BESIDES_BOARD = 4;

    /**
     * The rows that the result needs besides the table: two lines above it, a gap, its heading, a gap and the hints.
     */
    private static final int ROWS_BESIDES_TABLE = 6;

    private static final Glyph FLOOR = Glyph.plain("  ");

    /** Returns the terminal size that a board needs. Cells are two characters wide, so that they look square. */
    static Size needed(Size board) {
        return new Size(2 * board.width() + 2, board.height() + ROWS_BESIDES_BOARD);
    }

    /** Lays out a board between a line of figures and some lines of hints. */
    List<AttributedString> board(GameView game, String figures, String... hints) {
        Size size = game.board().size();
        Map<Cell, Glyph> glyphs = Glyphs.of(game);
        // The border is dotted where the edges wrap.
        boolean solid = game.board().edges() == Edges.SOLID;
        var across = new AttributedString("+" + (solid ? "--" : " .").repeat(size.width()) + "+");
        String side = solid ? "|" : ":";

        var lines = new ArrayList<>(plain(figures));
        lines.add(across);
        for (int y = 0; y < size.height(); y++) {
            var row = new AttributedStringBuilder().append(side);
            for (int x = 0; x < size.width(); x++) {
                Glyph glyph = glyphs.getOrDefault(new Cell(x, y), FLOOR);
                row.append(glyph.text(), Glyphs.style(glyph));
            }
            lines.add(row.append(side).toAttributedString());
        }
        lines.add(across);
        lines.addAll(plain(hints));
        return lines;
    }

    List<AttributedString> result(Score run, Standing standing, String verdict, String hints, int height) {
        var table = new ScoreLines(words);
        var lines = new ArrayList<AttributedString>();
        lines.add(new AttributedString(
                words.format("terminal.result", words.get("ending", run.ending()), run.points()), BOLD));
        lines.addAll(plain(verdict, ""));
        if (!standing.ranking().isEmpty()) {
            lines.addAll(plain("  " + table.heading()));
        }
        for (Standing.Row entry :
                standing.topWithRun(Math.max(1, Math.min(ScoreBook.TABLE_SIZE, height - ROWS_BESIDES_TABLE)))) {
            boolean own = entry.rank() == standing.rank();
            String line = (own ? "> " : "  ") + table.row(entry, ZoneId.systemDefault());
            lines.add(new AttributedString(line, own ? BOLD.foreground(YELLOW) : DEFAULT));
        }
        lines.addAll(lines.size() + 1 < height ? plain("", hints) : plain(hints));
        return lines;
    }

    List<AttributedString> tooSmall(Size needed, Size actual) {
        return plain(
                words.format("terminal.needs", needed),
                words.format("terminal.has", actual),
                words.get("terminal.enlarge"));
    }

    private static List<AttributedString> plain(String... lines) {
        return Stream.of(lines).map(AttributedString::new).toList();
    }
}
