package snakefx.ui.screen.statistics;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Labels;

/** Binds {@code statistics.fxml}. */
public final class StatisticsController {
    /** The part of a chart that its longest bar takes. The rest is for the labels. */
    private static final double TALLEST = 0.85;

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
    private Pane chart;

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
        model.latestScores().subscribe(bars -> {
            chart.getChildren().clear();
            bars.forEach(bar -> chart.getChildren().add(0, column(bar)));
        });
        hints.bind(model.hints());
        Focus.request(chart);
    }

    private Node row(StatisticsViewModel.Bar bar) {
        Region shape = shape();
        shape.prefWidthProperty().bind(endings.widthProperty().multiply(WIDEST * bar.share()));
        var row = new HBox(Labels.styled(bar.label(), "cause"), shape, Labels.styled(bar.value(), "strong"));
        row.getStyleClass().add("beside");
        return row;
    }

    private Node column(StatisticsViewModel.Bar bar) {
        Region shape = shape();
        shape.prefHeightProperty().bind(chart.heightProperty().multiply(TALLEST * bar.share()));
        var column = new VBox(Labels.styled(bar.value(), "caption"), shape);
        column.getStyleClass().add("column");
        HBox.setHgrow(column, Priority.ALWAYS);
        return column;
    }

    private static Region shape() {
        var shape = new Region();
        shape.getStyleClass().add("bar");
        return shape;
    }
}
