package snakefx.ui.screen.life;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import javafx.scene.layout.Region;
import javafx.scene.shape.Polyline;

/** A small line of the population, from its lowest to its highest value. */
public final class PopulationChart extends Region {
    private final Polyline line = new Polyline();
    private List<Double> values = List.of();

    public PopulationChart() {
        getStyleClass().add("population-chart");
        line.getStyleClass().add("line");
        line.setManaged(false);
        getChildren().add(line);
    }

    void show(List<Double> populations) {
        values = populations;
        layoutChildren();
    }

    @Override
    protected void layoutChildren() {
        DoubleSummaryStatistics range =
                values.stream().mapToDouble(value -> value).summaryStatistics();
        double width = getWidth() - snappedLeftInset() - snappedRightInset();
        double height = getHeight() - snappedTopInset() - snappedBottomInset();
        var points = new ArrayList<Double>();
        for (int i = 0; i < values.size() && values.size() > 1; i++) {
            double share = range.getMax() == range.getMin()
                    ? 0.5
                    : (range.getMax() - values.get(i)) / (range.getMax() - range.getMin());
            points.add(snappedLeftInset() + width * i / (values.size() - 1));
            points.add(snappedTopInset() + height * share);
        }
        line.getPoints().setAll(points);
    }
}
