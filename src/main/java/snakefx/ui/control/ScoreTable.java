package snakefx.ui.control;

import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.input.KeyCode;
import snakefx.player.Score;
import snakefx.player.Standing;
import snakefx.text.Words;

/** Ranked scores, with the newest framed. */
public final class ScoreTable extends MenuColumn {
    private static final PseudoClass NEWEST = PseudoClass.getPseudoClass("newest");
    private static final PseudoClass FIRST = PseudoClass.getPseudoClass("first");

    public ScoreTable() {
        getStyleClass().setAll("score-table");
    }

    /** A few rows to look at, without the length. */
    public void showBrief(List<Standing.Row> rows, Score newest, Clock clock) {
        getChildren()
                .setAll(rows.stream()
                        .map(row -> line(row, newest, clock).without("length"))
                        .toList());
    }

    /** With headings, and rows that Enter or a click opens. A daily challenge's rules take the place of the length. */
    public void showFull(List<Standing.Row> rows, Score newest, Clock clock, Consumer<Score> open) {
        boolean daily = newest.category().day().isPresent();
        getChildren().setAll(List.of(daily ? ScoreLine.heading().without("length") : ScoreLine.heading()));
        for (Standing.Row row : rows) {
            ScoreLine line = line(row, newest, clock);
            if (daily) {
                line.without("length")
                        .withNote(Words.ENGLISH.phrases().details(row.score().category()));
            }
            line.setFocusTraversable(true);
            line.setOnMouseClicked(click -> open.accept(row.score()));
            line.setOnKeyPressed(key -> {
                if (key.getCode() == KeyCode.ENTER) {
                    open.accept(row.score());
                }
            });
            getChildren().add(line);
        }
    }

    private static ScoreLine line(Standing.Row row, Score newest, Clock clock) {
        ScoreLine line = ScoreLine.of(row.rank(), row.score(), clock);
        line.pseudoClassStateChanged(NEWEST, row.score().id().equals(newest.id()));
        line.pseudoClassStateChanged(FIRST, row.rank() == 1);
        return line;
    }
}
