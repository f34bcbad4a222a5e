package snakefx.ui.control;

import java.util.List;
import java.util.function.Consumer;
import snakefx.input.ScreenCommand;
import snakefx.player.Score;

/** Ranked scores, one {@link ScoreLine} for each. */
public final class ScoreTable extends MenuColumn {
    private Consumer<Score> onFocus = run -> {};

    public ScoreTable() {
        getStyleClass().setAll("score-table");
    }

    /** Sets what is told of each run whose row takes the focus. */
    public void setOnFocus(Consumer<Score> action) {
        onFocus = action;
    }

    /** Shows rows that are only there to be looked at. */
    public void show(List<ScoreRow> rows) {
        getChildren().setAll(rows.stream().map(ScoreLine::new).toList());
    }

    /** Shows rows that take the focus, and that a confirmation or a click opens. */
    public void show(List<ScoreRow> rows, Consumer<Score> open) {
        getChildren().clear();
        for (ScoreRow row : rows) {
            var line = new ScoreLine(row);
            row.run().ifPresent(run -> {
                line.setFocusTraversable(true);
                Focus.onGained(line, () -> onFocus.accept(run));
                line.setOnMouseClicked(click -> open.accept(run));
                line.addEventHandler(
                        CommandEvent.GIVEN,
                        event -> event.handle(List.of(ScreenCommand.CONFIRM), () -> open.accept(run)));
            });
            getChildren().add(line);
        }
    }
}
