package snakefx.ui.board.paint;

import snakefx.engine.grid.Cell;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.scene.Sprite;

/** Paints with square dots, as on a liquid crystal display.  */
final class BlockPainter extends Painter {
    private final double gap;

    BlockPainter(BoardLook look, PixelGrid grid, Pen pen) {
        super(look, grid, pen);
        gap = grid.snap(0.06);
    }

    /**
     * Draws a wall as a hollow square that reaches the cell's edges, so that it differs from the snake even in the same
     * colour.
     */
    @Override
    void wall(Cell cell) {
        double border = grid.snap(0.14);
        pen.rect(Ink.WALL, cell.x(), cell.y(), 1, 1);
        pen.square(Ink.WALL_SIDE, cell.x() + 0.5, cell.y() + 0.5, Math.max(0, 1 - 2 * border));
    }

    @Override
    void fruitShape() {
        double dot = grid.snap(0.28);
        double margin = Math.floor((1 - 3 * dot) / 2 * grid.cell()) / grid.cell() - 0.5;

        pen.rect(Ink.FRUIT, margin + dot, margin, dot, dot);
        pen.rect(Ink.FRUIT, margin, margin + dot, dot, dot);
        pen.rect(Ink.FRUIT, margin + 2 * dot, margin + dot, dot, dot);
        pen.rect(Ink.FRUIT, margin + dot, margin + 2 * dot, dot, dot);
    }

    /** Draws a square for each cell whose centre the body covers. A gliding head covers the gap that remains. */
    @Override
    void body(Sprite.Body body) {
        if (body.from() > 0 || body.to() < 0) {
            return;
        }
        pen.square(Ink.ofSnake(body.snake()), body.x(), body.y(), 1 - 2 * gap);
        if (body.snake() > 0) {
            pattern(body, 1 - 2 * gap);
        }
    }

    /** Draws a head with one eye, which moves to the side that the next step will take. */
    @Override
    void head(Sprite.Head head) {
        pen.square(Ink.ofSnake(head.snake()), head.x(), head.y(), 1 - 2 * gap);
        pen.at(head.x(), head.y(), head.facing() + head.face().gaze(), 1, () -> pen.square(Ink.EYE, 0.17, -0.15, 0.2));
    }
}
