package snakefx.ui.control;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import snakefx.player.Score;
import snakefx.replay.Match;
import snakefx.text.Phrases;
import snakefx.text.Words;

/** One line of a table of scores: a run, or the headings. */
public final class ScoreLine extends HBox {
    private static final List<String> COLUMNS = List.of("rank", "name", "score", "seed", "length", "time", "date");

    private ScoreLine(String styleClass, List<String> cells) {
        getStyleClass().addAll("score-line", styleClass);
        for (int i = 0; i < cells.size(); i++) {
            getChildren().add(Labels.styled(cells.get(i), COLUMNS.get(i)));
        }
        setHgrow(cell("name"), Priority.ALWAYS);
    }

    public static ScoreLine heading() {
        return new ScoreLine(
                "heading",
                COLUMNS.stream().map(it -> Words.ENGLISH.get("table." + it)).toList());
    }

    public static ScoreLine of(int rank, Score run, Clock clock) {
        List<String> cells = List.of(
                Integer.toString(rank),
                Words.printable(run.name()),
                Integer.toString(run.points()),
                run.knownSeed() ? "*" : "",
                Integer.toString(run.length()),
                Phrases.time(run.millis()),
                Words.ENGLISH.phrases().day(run.date(), clock));
        return row(cells);
    }

    public static ScoreLine of(Match match, Instant date, Clock clock) {
        return row(List.of(
                "",
                Words.ENGLISH.phrases().outcome(match),
                Phrases.tally(match),
                "",
                "",
                "",
                Words.ENGLISH.phrases().day(date, clock)));
    }

    private static ScoreLine row(List<String> cells) {
        var line = new ScoreLine("score-row", cells);
        line.setAccessibleRole(AccessibleRole.LIST_ITEM);
        line.setAccessibleText(String.join(", ", cells));
        return line;
    }

    /** Puts a quieter second line under the name. */
    public ScoreLine withNote(String note) {
        Label name = cell("name");
        var both = new VBox(Labels.styled(name.getText(), "strong"), Labels.styled(note, "note"));
        both.getStyleClass().add("name");
        setHgrow(both, Priority.ALWAYS);
        getChildren().set(getChildren().indexOf(name), both);
        return this;
    }

    public ScoreLine without(String column) {
        getChildren().remove(cell(column));
        return this;
    }

    private Label cell(String column) {
        return (Label) lookup("." + column);
    }
}
