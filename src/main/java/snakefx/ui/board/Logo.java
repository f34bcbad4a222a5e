package snakefx.ui.board;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.AccessibleRole;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snakefx.content.look.Skin;
import snakefx.content.look.Theme;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Palette;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.art.Svg;
import snakefx.ui.board.paint.SnakePortrait;

/** The game's name. The player's snake is its first letter, and an apple follows it. */
public final class Logo extends Drawing {
    /** The logo's width, when it is one unit high. */
    private static final double WIDTH = 3.7;

    private static final String LETTERS = "nake";
    private static final Ink CREAM = new Ink("logo", Color.TRANSPARENT);
    private static final Ink EDGE = new Ink("logo-edge", Color.TRANSPARENT);

    private final ObjectProperty<Skin> skin = new SimpleObjectProperty<>();

    public Logo() {
        super("logo");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        skin.subscribe(this::repaint);
    }

    public ObjectProperty<Skin> skinProperty() {
        return skin;
    }

    @Override
    void paint(GraphicsContext g, double width, double height) {
        var pen = new Pen(g, Palette.of(Theme.MEADOW));
        double unit = Math.min(height, width / WIDTH);
        pen.at(
                Math.rint(-1.34 * unit),
                0,
                0,
                1,
                () -> SnakePortrait.of(skin.get()).paint(g, unit, unit));
        pen.at(0, 0, 0, unit, () -> {
            pen.textOutline(EDGE, 0.11, LETTERS, 0.22, 0.115, 0.86);
            pen.textOutline(EDGE, 0.1, LETTERS, 0.22, 0.085, 0.86);
            pen.textOutline(CREAM, 0.035, LETTERS, 0.22, 0.085, 0.86);
            pen.text(CREAM, LETTERS, 0.22, 0.085, 0.86);
            pen.at(1.57, 0.17, 0, 0.58, () -> Svg.named("items/apple").draw(pen));
        });
    }
}
