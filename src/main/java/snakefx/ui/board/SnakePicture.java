package snakefx.ui.board;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;
import snakefx.content.look.Skin;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.paint.SnakePortrait;

/** Shows a snake by itself. */
public final class SnakePicture extends Drawing {
    private final SnakePortrait portrait;

    private SnakePicture(String styleClass, SnakePortrait portrait) {
        super(styleClass);
        this.portrait = portrait;
    }

    /** Returns a snake in a skin, curled into an S. */
    public static SnakePicture of(Skin skin) {
        return new SnakePicture("portrait", SnakePortrait.of(skin));
    }

    /** Returns a short piece of one snake of a match. It lies on its theme's floor, which its colours are made for. */
    public static SnakePicture ofSeat(BoardLook look, int seat) {
        var picture = new SnakePicture("snake-icon", new SnakePortrait(look, seat, SnakePortrait.Shape.LINE));
        picture.setBackground(
                new Background(new BackgroundFill(look.palette().colour(Ink.FLOOR), new CornerRadii(6), null)));
        return picture;
    }

    @Override
    void paint(GraphicsContext g, double width, double height) {
        portrait.paint(g, width, height);
    }
}
