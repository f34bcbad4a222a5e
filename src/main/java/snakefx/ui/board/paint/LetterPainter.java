package snakefx.ui.board.paint;

import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Edges;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.scene.Sprite;

/**
 * Paints with the characters of a text console. They are drawn as strokes, so that they look the same whatever fonts a
 * system has.
 */
final class LetterPainter extends Painter {
    private static final double[] LETTER_S = {
        0.17, -0.27, 0.02, -0.35, -0.19, -0.33, -0.19, -0.16, -0.19, 0.03, 0.19, -0.03, 0.19, 0.16, 0.19, 0.33, -0.02,
        0.35, -0.18, 0.26
    };

    private final double stroke;

    LetterPainter(BoardLook look, PixelGrid grid, Pen pen) {
        super(look, grid, pen);
        stroke = Math.max(0.12, 1.2 / grid.cell());
    }

    @Override
    void wall(Cell cell) {
        pen.at(cell.x() + 0.5, cell.y() + 0.5, 0, 1, () -> {
            for (double side : new double[] {-0.14, 0.14}) {
                pen.line(Ink.WALL, stroke * 0.7, -0.33, side, 0.33, side);
                pen.line(Ink.WALL, stroke * 0.7, side + 0.06, -0.35, side - 0.06, 0.35);
            }
        });
    }

    @Override
    void fruitShape() {
        for (int degrees = 0; degrees < 180; degrees += 60) {
            pen.at(0, 0, degrees, 1, () -> pen.line(Ink.FRUIT, stroke * 0.8, 0, -0.27, 0, 0.27));
        }
    }

    @Override
    void body(Sprite.Body body) {
        letter(Ink.ofSnake(body.snake()), body, body.snake());
    }

    /** Draws the head in reverse video, like a cursor, so that it differs from the body in more than its colour. */
    @Override
    void head(Sprite.Head head) {
        pen.rect(Ink.EYE, head.x() - 0.38, head.y() - 0.46, 0.76, 0.92);
        letter(Ink.PUPIL, head, head.snake());
    }

    @Override
    void frame(FrameArt art) {
        art.ring(Ink.FLOOR);
        double half = grid.rimInCells() / 2;
        double width = half * 0.35;
        double arm = half * 0.5;
        for (double x : new double[] {-half, grid.columns() + half}) {
            for (double y : new double[] {-half, grid.rows() + half}) {
                pen.line(Ink.FRAME, width, x - arm, y, x + arm, y);
                pen.line(Ink.FRAME, width, x, y - arm, x, y + arm);
            }
        }
        if (grid.board().edges() == Edges.WRAP) {
            art.dots(Ink.OPENING);
            return;
        }
        for (int x = art.area().left(); x < art.area().right(); x++) {
            pen.rect(Ink.FRAME, x + 0.12, -half - width / 2, 0.76, width);
            pen.rect(Ink.FRAME, x + 0.12, grid.rows() + half - width / 2, 0.76, width);
        }
        for (int y = art.area().top(); y < art.area().bottom(); y++) {
            pen.rect(Ink.FRAME, -half - width / 2, y + 0.05, width, 0.9);
            pen.rect(Ink.FRAME, grid.columns() + half - width / 2, y + 0.05, width, 0.9);
        }
    }

    /** Draws a snake's letter, which is S for the first snake, and the snake's number for the others. */
    private void letter(Ink ink, Sprite sprite, int snake) {
        if (snake == 0) {
            pen.at(sprite.x(), sprite.y(), 0, 1, () -> pen.strokeCurve(ink, stroke, LETTER_S));
        } else {
            pen.text(ink, Integer.toString(snake + 1), sprite.x(), sprite.y(), 0.95);
        }
    }
}
