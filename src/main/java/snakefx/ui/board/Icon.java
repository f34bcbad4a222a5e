package snakefx.ui.board;

import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import snakefx.content.Theme;
import snakefx.ui.board.art.Palette;
import snakefx.ui.board.art.Pen;

/** A small picture in a theme's colours, as large as its style makes it. */
abstract class Icon extends Region {
    private final Canvas canvas = new Canvas();
    private final Theme theme;

    Icon(String styleClass, Theme theme) {
        this.theme = theme;
        getStyleClass().add(styleClass);
        canvas.setManaged(false);
        getChildren().add(canvas);
    }

    /** Draws the picture about the origin, one unit high. */
    abstract void paint(Pen pen);

    @Override
    protected final void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext g = canvas.getGraphicsContext2D();
        g.clearRect(0, 0, getWidth(), getHeight());
        var pen = new Pen(g, Palette.of(theme));
        pen.at(getWidth() / 2, getHeight() / 2, 0, getHeight(), () -> paint(pen));
    }
}
