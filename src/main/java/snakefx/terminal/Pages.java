package snakefx.terminal;

import static org.jline.utils.AttributedStyle.BOLD;
import static org.jline.utils.AttributedStyle.DEFAULT;
import static org.jline.utils.AttributedStyle.YELLOW;

import java.time.ZoneId;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.player.Standing;
import snakefx.text.Phrases;
import snakefx.text.ScoreLines;
import snakefx.text.Words;

/** Lays out the pages of the terminal's screens. */
record Pages(Words words) {
    /** The rows that the board's page needs besides the board: the score, two borders and a line of hints. */
    private static final int ROWS_BESIDES_BOARD = 4;

    /**
     * The rows that the result needs besides the table: two lines above it, a gap, its heading, a gap and the hints.
     */
    private static final int ROWS_BESIDES_TABLE = 6;

    /** Returns the terminal size that a board needs. Cells are two characters wide, so that they look square. */
    static Size needed(Size board) {
        return new Size(2 * board.width() + 2, board.height() + ROWS_BESIDES_BOARD);
    }

    Page board(GameView game, int best, String hints) {
        var page = new Page();
        page.line(0, words.format("terminal.score", game.player().score(), best, Phrases.time(game.millis())));
        border(game.board().size(), game.board().edges(), page);
        Glyphs.of(game)
                .forEach((cell, glyph) -> page.put(cell.y() + 2, 2 * cell.x() + 1, glyph.text(), Glyphs.style(glyph)));
        page.line(game.board().size().height() + ROWS_BESIDES_BOARD - 1, hints);
        return page;
    }

    Page result(Score run, Standing standing, String verdict, String hints, int height) {
        var page = new Page();
        page.put(0, 0, words.format("terminal.result", words.get("ending", run.ending()), run.points()), BOLD);
        page.line(1, verdict);
        int row = 3;
        if (!standing.ranking().isEmpty()) {
            page.line(row++, "  " + new ScoreLines(words).heading());
        }
        for (Standing.Row entry :
                standing.topWithRun(Math.max(1, Math.min(ScoreBook.TABLE_SIZE, height - ROWS_BESIDES_TABLE)))) {
            boolean own = entry.rank() == standing.rank();
            String line = (own ? "> " : "  ") + new ScoreLines(words).row(entry, ZoneId.systemDefault());
            page.put(row++, 0, line, own ? BOLD.foreground(YELLOW) : DEFAULT);
        }
        page.line(Math.min(row + 1, height - 1), hints);
        return page;
    }

    Page tooSmall(Size needed, Size actual) {
        var page = new Page();
        page.line(0, words.format("terminal.needs", needed));
        page.line(1, words.format("terminal.has", actual));
        page.line(2, words.get("terminal.enlarge"));
        return page;
    }

    /** Draws the board's border, which is dotted if the edges wrap. */
    private static void border(Size size, Edges edges, Page page) {
        boolean solid = edges == Edges.SOLID;
        String across = "+" + (solid ? "--" : " .").repeat(size.width()) + "+";
        page.line(1, across);
        for (int y = 0; y < size.height(); y++) {
            page.put(y + 2, 0, solid ? "|" : ":", DEFAULT);
            page.put(y + 2, 2 * size.width() + 1, solid ? "|" : ":", DEFAULT);
        }
        page.line(size.height() + 2, across);
    }
}
