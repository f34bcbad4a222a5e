package snakefx.ui.control;

import java.time.Clock;
import java.util.List;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import snakefx.player.Score;
import snakefx.player.Standing;
import snakefx.text.Phrases;
import snakefx.text.Words;

/** Ranked scores, with the newest framed. A full table has headings and each run's length too. */
public final class ScoreTable extends VBox {
    private static final List<String> COLUMNS = List.of("rank", "name", "score", "length", "time", "date");
    private static final PseudoClass NEWEST = PseudoClass.getPseudoClass("newest");
    private static final PseudoClass FIRST = PseudoClass.getPseudoClass("first");

    private boolean full;

    public ScoreTable() {
        getStyleClass().add("score-table");
    }

    public boolean isFull() {
        return full;
    }

    public void setFull(boolean value) {
        full = value;
    }

    public void show(List<Standing.Row> rows, Score newest, Clock clock) {
        getChildren().clear();
        if (full) {
            addLine(
                    "heading",
                    COLUMNS.stream().map(it -> Words.get("table." + it)).toList());
        }
        for (Standing.Row row : rows) {
            Score score = row.score();
            HBox line = addLine(
                    "score-row",
                    List.of(
                            Integer.toString(row.rank()),
                            Words.printable(score.name()),
                            Integer.toString(score.points()),
                            Integer.toString(score.length()),
                            Phrases.time(score.millis()),
                            Phrases.day(score.date(), clock)));
            line.pseudoClassStateChanged(NEWEST, score.id().equals(newest.id()));
            line.pseudoClassStateChanged(FIRST, row.rank() == 1);
        }
    }

    private HBox addLine(String styleClass, List<String> cells) {
        var line = new HBox(IntStream.range(0, cells.size())
                .filter(i -> full || !COLUMNS.get(i).equals("length"))
                .mapToObj(i -> Labels.styled(cells.get(i), COLUMNS.get(i)))
                .toArray(Label[]::new));
        HBox.setHgrow(line.getChildren().get(COLUMNS.indexOf("name")), Priority.ALWAYS);
        line.getStyleClass().addAll("line", styleClass);
        getChildren().add(line);
        return line;
    }
}
