package snakefx.ui.screen.statistics;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polyline;
import javafx.scene.text.Text;

/** Scores as a line from left to right, with a dot for each. A score that beat all before it has a larger dot. */
public final class ScoreChart extends Region {
    private static final int GRID_LINES = 4;

    private List<Integer> scores = List.of();

    public ScoreChart() {
        getStyleClass().add("score-chart");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        layoutBoundsProperty().subscribe(bounds -> plot());
    }

    void show(List<Integer> newScores) {
        scores = newScores;
        setAccessibleText(scores.stream().map(String::valueOf).collect(Collectors.joining(", ")));
        plot();
    }

    private void plot() {
        getChildren().clear();
        int perLine = scores.stream().reduce(0, Math::max) / GRID_LINES + 1;
        double margin = getWidth() / 22;
        double unit = 0.9 * getHeight() / (perLine * GRID_LINES);
        double base = 0.97 * getHeight();
        for (int line = 0; line <= GRID_LINES; line++) {
            double y = Math.rint(base - line * perLine * unit) + 0.5;
            add(new Line(margin, y, getWidth(), y), "grid-line");
            var label = new Text(0, y + 4, Integer.toString(line * perLine));
            add(label, "axis");
        }
        var curve = new Polyline();
        add(curve, "curve");
        int best = 0;
        for (int i = 0; i < scores.size(); i++) {
            boolean isRecord = scores.get(i) > best;
            best = Math.max(best, scores.get(i));
            var dot = new Circle(
                    margin + (getWidth() - margin) * (i + 0.5) / scores.size(),
                    base - scores.get(i) * unit,
                    margin / (isRecord ? 5.5 : 11));
            curve.getPoints().addAll(dot.getCenterX(), dot.getCenterY());
            add(dot, isRecord ? "record" : "dot");
        }
    }

    private void add(Node part, String styleClass) {
        part.getStyleClass().add(styleClass);
        part.setManaged(false);
        getChildren().add(part);
    }
}
