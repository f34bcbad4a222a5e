package snakefx.ui.screen.statistics;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.player.Statistics;
import snakefx.profile.Profile;
import snakefx.replay.Ending;
import snakefx.text.Words;
import snakefx.ui.control.Labels;
import snakefx.ui.screen.Screen;

/** The statistics: totals, how runs ended, and a chart of the latest scores. */
public final class StatisticsController implements Screen {
    /** The parts of a chart that its longest bar takes. The rest is for the number at its end. */
    private static final double TALLEST = 0.85;

    private static final double WIDEST = 0.4;

    private final Profile profile;

    @FXML
    private Label games;

    @FXML
    private Label apples;

    @FXML
    private Label time;

    @FXML
    private Pane endings;

    @FXML
    private Pane chart;

    public StatisticsController(Profile profile) {
        this.profile = profile;
    }

    @Override
    public void opened() {
        chart.requestFocus();
    }

    @Override
    public void refresh() {
        ScoreBook book = profile.scores().value();
        Statistics totals = Statistics.of(book);
        games.setText(Words.ENGLISH.format("number", totals.games()));
        apples.setText(Words.ENGLISH.format("number", totals.apples()));
        time.setText(Words.ENGLISH.phrases().duration(totals.millis()));
        showEndings(totals.endings());
        showChart(book.latest(ScoreBook.RECENT_RUNS));
    }

    private void showEndings(Map<Ending, Long> counts) {
        long most = counts.values().stream().reduce(1L, Math::max);
        endings.getChildren().clear();
        counts.keySet().stream()
                .sorted(Comparator.comparing((Ending it) -> -counts.getOrDefault(it, 0L))
                        .thenComparing(Ending.ALL::indexOf))
                .forEach(ending -> {
                    long count = counts.getOrDefault(ending, 0L);
                    Region bar = bar();
                    bar.prefWidthProperty().bind(endings.widthProperty().multiply(WIDEST * count / most));
                    var row = new HBox(
                            Labels.styled(Words.ENGLISH.get("cause", ending), "cause"),
                            bar,
                            Labels.styled(Words.ENGLISH.format("number", count), "strong"));
                    row.getStyleClass().add("beside");
                    endings.getChildren().add(row);
                });
    }

    private void showChart(List<Score> newestFirst) {
        int most = newestFirst.stream().mapToInt(Score::points).reduce(1, Math::max);
        chart.getChildren().clear();
        for (Score run : newestFirst) {
            Region bar = bar();
            bar.prefHeightProperty().bind(chart.heightProperty().multiply(TALLEST * run.points() / most));
            var column = new VBox(Labels.styled(Integer.toString(run.points()), "caption"), bar);
            column.getStyleClass().add("column");
            HBox.setHgrow(column, Priority.ALWAYS);
            chart.getChildren().add(0, column);
        }
    }

    private static Region bar() {
        var bar = new Region();
        bar.getStyleClass().add("bar");
        return bar;
    }
}
