package snakefx.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.engine.grid.Size;

class MenuPageTest {
    private static final List<String> TWISTS = numbered("[ ] Twisted %02d", 25);
    private static final List<String> SCORES = numbered("Table line %02d", 12);
    private static final String NOTE = "Statue: after each apple, your body leaves stones for a while.";
    private static final String HINTS = "Space toggles, Enter starts, Esc goes back";

    @Test
    void twentyFiveTwistsAndAFullTableFitAStandardTerminal() {
        assertThat(shown(0, new Size(80, 24))).contains(TWISTS).contains(SCORES);
    }

    @ParameterizedTest
    @CsvSource({"80,24", "80,12", "60,16", "34,9", "20,10"})
    void theCursorTheNoteAndTheHintsStayInView(int width, int height) {
        for (int cursor = 0; cursor < TWISTS.size(); cursor++) {
            assertThat(shown(cursor, new Size(width, height))).contains("Mode", ">" + TWISTS.get(cursor), NOTE, HINTS);
        }
    }

    /** Returns the page as one line, once it is known to fit. */
    private static String shown(int cursor, Size terminal) {
        List<String> lines = new MenuPage("Mode", TWISTS, cursor, NOTE, SCORES, HINTS)
                .lines(terminal).stream().map(AttributedString::toString).toList();
        assertThat(lines).hasSizeLessThanOrEqualTo(terminal.height()).allMatch(it -> it.length() <= terminal.width());
        return String.join(" ", lines);
    }

    private static List<String> numbered(String format, int count) {
        return IntStream.range(0, count).mapToObj(format::formatted).toList();
    }
}
