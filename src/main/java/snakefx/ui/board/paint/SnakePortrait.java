package snakefx.ui.board.paint;

import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.LevelReader;
import snakefx.content.look.Skin;
import snakefx.content.look.Theme;
import snakefx.engine.Game;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.scene.Animator;

/** A snake by itself, with no board, to show a skin or a seat. */
public record SnakePortrait(BoardLook look, int seat, Shape shape) {

    /** The shapes in which a snake can pose. */
    public enum Shape {
        LETTER(">>@\n^<<\n>>^", 3, 3),
        LINE(">>@\n...", 3, 1);

        private final String drawing;
        private final int width;
        private final int height;

        Shape(String drawing, int width, int height) {
            this.drawing = drawing;
            this.width = width;
            this.height = height;
        }
    }

    /** Returns a snake that is curled into an S. It shows its skin whatever the theme is. */
    public static SnakePortrait of(Skin skin) {
        return new SnakePortrait(new BoardLook(Theme.MEADOW, List.of(skin), false, false), 0, Shape.LETTER);
    }

    /** Draws the snake about the origin, as large as fits into a space of so many pixels. */
    public void paint(GraphicsContext g, double width, double height) {
        var game = new Game(
                Setup.of(Mode.CLASSIC, LevelReader.parse(shape.drawing, "")).rules(), 0);
        var pen = new Pen(g, look.palette().with(Ink.SHADOW, Color.TRANSPARENT));
        // The margin leaves room for the eyes and the outline. Cells lie on whole pixels, so that no seam shows.
        int cell = (int) Math.max(1, Math.min(width / (shape.width + 0.15), height / (shape.height + 0.15)));
        pen.at(
                Math.rint(-cell * shape.width / 2.0),
                Math.rint(-cell * shape.height / 2.0),
                0,
                cell,
                () -> Painter.of(look, new PixelGrid(game.board(), cell, 0, 0), pen)
                        .paintWithoutBoard(new Animator(game).snakeInSeat(seat, 1)));
    }
}
