package snakefx.ui.screen.statistics;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Labels;

/** Binds {@code statistics.fxml}. */
public final class StatisticsController {
    /** The part of its row that the longest bar takes. The rest is for the labels. */
    private static final double WIDEST = 0.4;

    private final StatisticsViewModel model;

    @FXML
    private Label games;

    @FXML
    private Label apples;

    @FXML
    private Label time;

    @FXML
    private Pane endings;

    @FXML
    private Label chartTitle;

    @FXML
    private ScoreChart chart;

    @FXML
    private Label firstDate;

    @FXML
    private Label lastDate;

    @FXML
    private HintBar hints;

    public StatisticsController(StatisticsViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        games.textProperty().bind(model.games());
        apples.textProperty().bind(model.apples());
        time.textProperty().bind(model.time());
        model.endings()
                .subscribe(bars -> endings.getChildren()
                        .setAll(bars.stream().map(this::row).toList()));
        model.history().subscribe(history -> {
            chartTitle.setText(history.title());
            chart.show(history.scores());
            firstDate.setText(history.firstDate());
            lastDate.setText(history.lastDate());
        });
        hints.bind(model.hints());
        Focus.request(chart);
    }

    private Node row(StatisticsViewModel.Bar bar) {
        var shape = new Region();
        shape.getStyleClass().add("bar");
        shape.prefWidthProperty().bind(endings.widthProperty().multiply(WIDEST * bar.share()));
        var row = new HBox(Labels.styled(bar.label(), "cause"), shape, Labels.styled(bar.value(), "strong"));
        row.getStyleClass().add("beside");
        return row;
    }
}
