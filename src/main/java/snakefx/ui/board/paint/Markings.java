package snakefx.ui.board.paint;

import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Pen;

/**
 * Draws the pattern that tells each snake from the others, whatever their colours. The first snake has its pattern only
 * if the player turns patterns on.
 */
public final class Markings {
    private Markings() {}

    /** Draws the pattern for one cell, about the origin and along the x axis. */
    public static void paint(Pen pen, int snake, double width) {
        double half = width / 2;
        switch (snake) {
            case 1 -> pen.rect(Ink.MARKING, -0.11, -half, 0.22, width);
            case 2 -> pen.polygon(Ink.MARKING, 4, 0.7 * half, 0.7 * half);
            case 3 -> {
                pen.disc(Ink.MARKING, -0.2, -0.4 * half, 0.28 * half);
                pen.disc(Ink.MARKING, 0.2, 0.4 * half, 0.28 * half);
            }
            default -> {
                pen.line(Ink.MARKING, 0.1, -0.12, -0.55 * half, 0.1, 0);
                pen.line(Ink.MARKING, 0.1, -0.12, 0.55 * half, 0.1, 0);
            }
        }
    }
}
