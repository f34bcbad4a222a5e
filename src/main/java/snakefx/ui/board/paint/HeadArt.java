package snakefx.ui.board.paint;

import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.scene.Face;

/** Draws a round head about the origin, facing right. */
record HeadArt(Pen pen, Face face, int snake) {
    static final double RADIUS = 0.42;

    private static final double LENGTH = 0.5;
    private static final double OUTLINE = 0.025;
    private static final double[] SIDES = {-1, 1};

    void paint() {
        if (face.tongue() > 0) {
            tongue(LENGTH + 0.26 * face.tongue());
        }
        pen.oval(Ink.outlineOfSnake(snake), 0, 0, LENGTH + OUTLINE, RADIUS + OUTLINE);
        pen.oval(Ink.ofSnake(snake), 0, 0, LENGTH, RADIUS);
        if (face.mouth() > 0) {
            mouth(face.mouth());
        }
        for (double side : SIDES) {
            if (face.mouth() == 0) {
                pen.disc(Ink.outlineOfSnake(snake), 0.35, 0.1 * side, 0.032);
            }
            pen.at(-0.06 - 0.1 * face.mouth(), 0.25 * side, 0, 1, this::eye);
        }
    }

    private void tongue(double fork) {
        pen.line(Ink.TONGUE, 0.06, 0, 0, fork, 0);
        for (double side : SIDES) {
            pen.line(Ink.TONGUE, 0.055, fork, 0, fork + 0.13, 0.09 * side);
        }
    }

    private void mouth(double open) {
        pen.oval(Ink.ofSnake(snake), 0.33, 0, 0.27 * open, 0.43 * open);
        pen.oval(Ink.MOUTH, 0.35, 0, 0.2 * open, 0.35 * open);
        pen.oval(Ink.TONGUE, 0.39, 0, 0.11 * open, 0.15 * open);
        for (double side : SIDES) {
            pen.oval(Ink.EYE, 0.35 - 0.1 * open, 0.17 * side * open, 0.08 * open, 0.045 * open);
        }
    }

    private void eye() {
        pen.disc(Ink.outlineOfSnake(snake), 0, 0, 0.215);
        pen.disc(face.eyes() == Face.Eyes.CLOSED ? Ink.ofSnake(snake) : Ink.EYE, 0, 0, 0.185);
        switch (face.eyes()) {
            case OPEN ->
                pen.at(0, 0, face.gaze(), 1, () -> {
                    pen.disc(Ink.PUPIL, 0.065, 0, 0.105);
                    pen.disc(Ink.EYE, 0.09, -0.04, 0.034);
                });
            case CLOSED -> pen.line(Ink.outlineOfSnake(snake), 0.05, 0.04, -0.13, 0.04, 0.13);
            case DAZED -> {
                pen.line(Ink.PUPIL, 0.06, -0.08, -0.08, 0.08, 0.08);
                pen.line(Ink.PUPIL, 0.06, -0.08, 0.08, 0.08, -0.08);
            }
        }
    }
}
