package snakefx.ui.board;

import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;

/** A small picture in a theme's colours, as large as its style makes it. */
abstract class Icon extends ThemedRegion {
    private final Canvas canvas = new Canvas();

    Icon(String styleClass) {
        getStyleClass().add(styleClass);
        canvas.setManaged(false);
        getChildren().add(canvas);
    }

    /** About the origin, and one unit high. */
    abstract void paint(Pen pen);

    @Override
    protected final void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.clearRect(0, 0, getWidth(), getHeight());
        var pen = new Pen(g, palette());
        pen.at(getWidth() / 2, getHeight() / 2, 0, getHeight(), () -> paint(pen));
    }
}
