package snakefx.ui.render;

import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;

/** The apple that stands beside a title or a score, as large as its style makes it. */
public final class AppleIcon extends ThemedRegion {
    private final Canvas canvas = new Canvas();

    public AppleIcon() {
        getStyleClass().add("apple-icon");
        canvas.setManaged(false);
        getChildren().add(canvas);
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.clearRect(0, 0, getWidth(), getHeight());
        var pen = new Pen(g, palette());
        pen.at(getWidth() / 2, getHeight() / 2, 0, Math.min(getWidth(), getHeight()), () -> FruitArt.APPLE.paint(pen));
    }
}
