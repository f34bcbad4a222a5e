package snakefx.ui.board;

import snakefx.content.Theme;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.paint.Markings;

/** A short piece of one snake of a match, in its colour and pattern, as large as its style makes it. */
public final class SnakeIcon extends Icon {
    private final int snake;

    public SnakeIcon(int snake, Theme theme) {
        super("snake-icon", theme);
        this.snake = snake;
    }

    @Override
    void paint(Pen pen) {
        pen.roundRect(Ink.FLOOR, -0.9, -0.5, 1.8, 1, 0.25);
        pen.roundRect(Ink.ofSnake(snake), -0.78, -0.3, 1.56, 0.6, 0.3);
        for (double x : snake == 0 ? new double[0] : new double[] {-0.38, 0.12}) {
            pen.at(x, 0, 0, 0.79, () -> Markings.paint(pen, snake, 0.76));
        }
        pen.disc(Ink.EYE, 0.52, -0.12, 0.085);
        pen.disc(Ink.EYE, 0.52, 0.12, 0.085);
    }
}
