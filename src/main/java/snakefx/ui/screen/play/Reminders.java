package snakefx.ui.screen.play;

import java.util.List;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.text.Words;

/** The rules of the twists in play, as the pause shows them: a few at a time. */
final class Reminders {
    private static final int PER_PAGE = 3;

    private final List<TwistNote> notes;
    private final Words words;
    private final IntegerProperty page = new SimpleIntegerProperty();

    Reminders(List<TwistNote> notes, Words words) {
        this.notes = notes;
        this.words = words;
    }

    ObservableValue<List<TwistNote>> shown() {
        return page.map(it ->
                notes.stream().skip(it.longValue() * PER_PAGE).limit(PER_PAGE).toList());
    }

    /** Returns which page is shown, in words. It is an empty string if there is only one. */
    ObservableValue<String> position() {
        return page.map(it -> pages() > 1 ? words.format("pause.page", it.intValue() + 1, pages()) : "");
    }

    void turnPage(int by) {
        page.set(Math.floorMod(page.get() + by, pages()));
    }

    void addCommands(CommandTable table) {
        if (pages() > 1) {
            table.on(
                            List.of(ScreenCommand.LEFT, ScreenCommand.RIGHT),
                            arrow -> turnPage(arrow.direction().orElseThrow().dx()))
                    .label("hint.more-twists");
        }
    }

    private int pages() {
        return Math.max(1, (notes.size() + PER_PAGE - 1) / PER_PAGE);
    }
}
