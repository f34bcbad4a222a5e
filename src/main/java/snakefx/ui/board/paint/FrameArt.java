package snakefx.ui.board.paint;

import javafx.scene.canvas.GraphicsContext;
import snakefx.engine.grid.Edges;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Pen;

/**
 * Draws the frame round a board. It is closed where the edges are solid, and has only corners and dots where they wrap.
 *
 * @param area the cells of the tile that is being painted
 */
record FrameArt(Pen pen, PixelGrid grid, CellArea area) {
    /** The least number of pixels between dots, so that the dots do not run together when cells are small. */
    private static final double DOT_SPACING = 18;

    void paint() {
        if (grid.board().edges() == Edges.SOLID) {
            side();
            ring(Ink.FRAME);
        } else {
            ring(Ink.OPENING);
            dots(Ink.FRAME);
            corners();
        }
    }

    void ring(Ink ink) {
        double rim = grid.rimInCells();
        double right = grid.columns() + rim;
        double bottom = grid.rows() + rim;
        double radius = 1.4 * rim;
        GraphicsContext g = pen.g();
        g.beginPath();
        g.moveTo(radius - rim, -rim);
        g.arcTo(right, -rim, right, bottom, radius);
        g.arcTo(right, bottom, -rim, bottom, radius);
        g.arcTo(-rim, bottom, -rim, -rim, radius);
        g.arcTo(-rim, -rim, right, -rim, radius);
        g.closePath();
        // The inner path runs the other way round, which makes it a hole.
        g.moveTo(0, 0);
        g.lineTo(0, grid.rows());
        g.lineTo(grid.columns(), grid.rows());
        g.lineTo(grid.columns(), 0);
        g.closePath();
        pen.fillPath(ink);
    }

    /** Draws dots along the middle of the rim, at the boundaries between rows and between columns. */
    void dots(Ink ink) {
        double half = grid.rimInCells() / 2;
        double radius = Math.min(half * 0.6, 0.13 * stride());
        for (int x = firstDot(area.left()); x < Math.min(area.right() + 1, grid.columns()); x += stride()) {
            pen.disc(ink, x, -half, radius);
            pen.disc(ink, x, grid.rows() + half, radius);
        }
        for (int y = firstDot(area.top()); y < Math.min(area.bottom() + 1, grid.rows()); y += stride()) {
            pen.disc(ink, -half, y, radius);
            pen.disc(ink, grid.columns() + half, y, radius);
        }
    }

    /** Returns how many cells lie between two dots on the rim. */
    private int stride() {
        return (int) Math.ceil(DOT_SPACING / grid.cell());
    }

    private int firstDot(int from) {
        return Math.max(1, from / stride()) * stride();
    }

    private void side() {
        double rim = grid.rimInCells();
        double radius = 1.4 * rim;
        // These strips fill in behind the frame's round corners.
        pen.rect(Ink.FRAME_SIDE, -rim, grid.rows() - radius, rim, radius);
        pen.rect(Ink.FRAME_SIDE, grid.columns(), grid.rows() - radius, rim, radius);
        pen.roundRect(
                Ink.FRAME_SIDE,
                -rim,
                grid.rows(),
                grid.columns() + 2 * rim,
                rim + (double) grid.depth() / grid.cell(),
                new double[] {0, 0, radius, radius});
    }

    private void corners() {
        double half = grid.rimInCells() / 2;
        for (int right = 0; right <= 1; right++) {
            for (int low = 0; low <= 1; low++) {
                double x = right == 0 ? -half : grid.columns() + half;
                double y = low == 0 ? -half : grid.rows() + half;
                double dx = (1 - 2 * right) * half;
                double dy = (1 - 2 * low) * half;
                pen.strokeCurve(Ink.FRAME, 2 * half, x + 3 * dx, y, x, y, x, y, x, y + 3 * dy);
            }
        }
    }
}
