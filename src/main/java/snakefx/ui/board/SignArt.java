package snakefx.ui.board;

import java.util.Locale;
import javafx.scene.paint.Color;

/** The one shape that each sign on a snake has in every theme. */
record SignArt(Pen pen) {

    void paint(Sprite.Token token) {
        switch (token.kind()) {
            case HOLE ->
                pen.at(token.x(), token.y(), 0, 1, () -> pen.disc(Ink.FLOOR_ALT, 0, 0, 0.004 * token.number()));
            case HALO -> pen.at(token.x(), token.y(), 0, 1, this::halo);
            case DIZZINESS -> pen.at(token.x(), token.y(), 0, 1, () -> dizziness(token.number(), token.facing()));
            case SLEEPING_HEAD -> pen.at(token.x(), token.y(), token.facing(), 1, () -> sleepingHead(token.snake()));
            case STREAKS -> pen.at(token.x(), token.y(), token.facing(), 1, () -> streaks(token.number()));
            case LAMP -> {
                // It shows only by the dark round it.
            }
        }
    }

    private void halo() {
        pen.ring(Ink.OUTLINE, 0.15, 0, -0.55, 0.36, 0.13);
        pen.ring(
                new Ink("CREATURE".toLowerCase(Locale.ROOT).replace('_', '-'), Color.BLACK),
                0.09,
                0,
                -0.55,
                0.36,
                0.13);
    }

    /** The count rides on the neck, and leaves the eyes free. */
    private void dizziness(int count, double facing) {
        pen.at(0, 0, count * 20, 1, () -> {
            for (int degrees = 0; degrees < 360; degrees += 60) {
                pen.at(
                        0,
                        0,
                        degrees,
                        1,
                        () -> pen.disc(
                                new Ink("POISON".toLowerCase(Locale.ROOT).replace('_', '-'), Color.BLACK),
                                0.62,
                                0,
                                0.11));
            }
        });
        double angle = Math.toRadians(facing);
        new ThingArt(pen).count(count, -0.8 * Math.cos(angle), -0.8 * Math.sin(angle), 0.36);
    }

    private void sleepingHead(int snake) {
        pen.oval(Ink.ofSnake(snake), 0, 0, 0.4, 0.36);
        for (double side : new double[] {-0.18, 0.18}) {
            pen.strokeCurve(Ink.EYE, 0.06, -0.04, side - 0.1, 0.09, side - 0.06, 0.09, side + 0.06, -0.04, side + 0.1);
        }
    }

    private void streaks(int percent) {
        double length = 0.35 + Math.min(0.55, percent / 70.0);
        for (int side = -1; side <= 1; side += 2) {
            pen.line(Ink.LINE, 0.06, -0.35, 0.56 * side, -0.35 - length, 0.56 * side);
            pen.line(Ink.LINE, 0.05, -0.5, 0.72 * side, -0.5 - length / 2, 0.72 * side);
        }
    }
}
