package snakefx.ui.board.paint;

import javafx.scene.paint.Color;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Rng;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Pen;

/** Paints a board that is seen from the side: earth with turf on it, and no floor, so that the scenery shows. */
final class SidePainter extends SmoothPainter {
    SidePainter(BoardLook look, PixelGrid grid, Pen pen) {
        super(
                look,
                grid,
                new Pen(
                        pen.g(),
                        pen.palette().with(Ink.SHADOW, Color.TRANSPARENT).with(Ink.FLOOR, Color.TRANSPARENT)));
    }

    @Override
    void floor(Cell cell) {}

    @Override
    void wall(Cell cell) {
        var walls = new WallArt(pen, grid);
        double[] radii = walls.radii(cell);
        pen.roundRect(Ink.EARTH, cell.x(), cell.y(), 1, 1, radii);
        var random = new Rng(cell.hashCode());
        for (int i = 0; i < 2; i++) {
            pen.oval(
                    Ink.PEBBLE,
                    cell.x() + 0.22 + 0.4 * i + random.nextInt(16) / 100.0,
                    cell.y() + 0.45 + random.nextInt(35) / 100.0,
                    0.11,
                    0.06);
        }
        if (!grid.board().walls().contains(cell.towards(Direction.UP, 1))) {
            pen.roundRect(Ink.TURF, cell.x(), cell.y(), 1, grid.snap(0.26), new double[] {
                radii[0] / 2, radii[1] / 2, radii[1] / 2, radii[0] / 2
            });
        }
    }

    /** The dots show the edges, which block a move. The sea hides what falls into it. */
    @Override
    void frame(FrameArt art) {
        art.dots(Ink.CLOUD);
        if (art.area().bottom() == grid.rows()) {
            new SideScenery(pen, grid).sea(art.area().left() - 1, art.area().right() + 1, grid.rows() + 2);
        }
    }
}
