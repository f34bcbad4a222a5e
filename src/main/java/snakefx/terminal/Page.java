package snakefx.terminal;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** The content for a terminal to show: pieces of text that do not overlap, each at its place. */
record Page(Map<Page.Place, AttributedString> pieces) {
    record Place(int row, int column) {}

    Page() {
        this(new LinkedHashMap<>());
    }

    void put(int row, int column, String text, AttributedStyle style) {
        pieces.put(new Place(row, column), new AttributedString(text, style));
    }

    void line(int row, String text) {
        put(row, 0, text, AttributedStyle.DEFAULT);
    }
}
