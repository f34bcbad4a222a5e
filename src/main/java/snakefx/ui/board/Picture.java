package snakefx.ui.board;

import javafx.beans.NamedArg;
import javafx.scene.canvas.GraphicsContext;
import snakefx.content.look.Theme;
import snakefx.engine.twist.TwistType;
import snakefx.ui.board.art.Palette;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.art.Svg;

/** Shows the picture {@code art/<name>.svg}. */
public final class Picture extends Drawing {
    private final Svg svg;

    public Picture(@NamedArg("name") String name) {
        super("picture");
        svg = Svg.named(name);
    }

    /** Returns a twist's icon, on its disc. */
    public static Picture of(TwistType twist) {
        var icon = new Picture("twists/" + twist.id());
        icon.getStyleClass().add("disc");
        return icon;
    }

    @Override
    void paint(GraphicsContext g, double width, double height) {
        var pen = new Pen(g, Palette.of(Theme.MEADOW));
        pen.at(0, 0, 0, Math.min(width, height) / (2 * svg.reach()), () -> svg.draw(pen));
    }
}
