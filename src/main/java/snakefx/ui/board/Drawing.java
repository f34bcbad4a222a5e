package snakefx.ui.board;

import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;

/** A small picture that is as large as its style makes it, less its padding. */
abstract class Drawing extends Region {
    private final Canvas canvas = new Canvas();
    private boolean isPainted;

    Drawing(String styleClass) {
        getStyleClass().add(styleClass);
        canvas.setManaged(false);
        getChildren().add(canvas);
    }

    /** Draws the picture about the origin, as large as fits into a space. */
    abstract void paint(GraphicsContext g, double width, double height);

    final void repaint() {
        isPainted = false;
        requestLayout();
    }

    @Override
    protected final void layoutChildren() {
        if (isPainted && canvas.getWidth() == getWidth() && canvas.getHeight() == getHeight()) {
            return;
        }
        isPainted = true;
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.setTransform(1, 0, 0, 1, 0, 0);
        g.clearRect(0, 0, getWidth(), getHeight());
        g.translate(Math.rint(getWidth() / 2), Math.rint(getHeight() / 2));
        paint(
                g,
                getWidth() - 2 * getPadding().getLeft(),
                getHeight() - 2 * getPadding().getTop());
    }
}
