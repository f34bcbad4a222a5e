package snakefx.ui.board.paint;

import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Rng;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Pen;

/** Draws walls that join into hedges or banks, with a lit top, a side and a shadow. */
record WallArt(Pen pen, PixelGrid grid) {
    private static final double RADIUS = 0.24;

    void shadow(Cell cell) {
        if (isOpen(cell, Direction.DOWN)) {
            pen.roundRect(Ink.SHADOW, cell.x(), cell.y() + grid.snap(0.1), 1, 1, radii(cell));
        }
    }

    void paint(Cell cell) {
        double[] radii = radii(cell);
        double side = isOpen(cell, Direction.DOWN) ? grid.snap(0.17) : 0;
        if (side > 0) {
            pen.roundRect(Ink.WALL_SIDE, cell.x(), cell.y() + side, 1, 1 - side, radii);
        }
        pen.roundRect(Ink.WALL, cell.x(), cell.y(), 1, 1 - side, radii);
        if (isOpen(cell, Direction.UP)) {
            pen.rect(
                    Ink.SPECKLE,
                    cell.x() + radii[0],
                    cell.y() + grid.snap(0.04),
                    1 - radii[0] - radii[1],
                    grid.snap(0.05));
        }
        var random = new Rng(cell.hashCode());
        for (int i = 0; i < 3; i++) {
            pen.oval(
                    Ink.SPECKLE,
                    cell.x() + 0.22 + 0.27 * i + random.nextInt(8) / 100.0,
                    cell.y() + 0.27 + random.nextInt(38) / 100.0,
                    0.09,
                    0.06);
        }
    }

    /**
     * Returns the radius of each corner, clockwise from the top left. Only a corner between two open sides is round.
     */
    double[] radii(Cell cell) {
        var radii = new double[Direction.ALL.size()];
        Direction before = Direction.LEFT;
        for (int corner = 0; corner < radii.length; corner++) {
            radii[corner] = isOpen(cell, before) && isOpen(cell, before.clockwise()) ? RADIUS : 0;
            before = before.clockwise();
        }
        return radii;
    }

    private boolean isOpen(Cell cell, Direction way) {
        Cell beside = cell.towards(way, 1);
        return grid.board().size().contains(beside) && !grid.board().walls().contains(beside);
    }
}
