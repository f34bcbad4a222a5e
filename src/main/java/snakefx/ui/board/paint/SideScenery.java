package snakefx.ui.board.paint;

import javafx.geometry.Bounds;
import snakefx.engine.grid.Board;
import snakefx.engine.state.Rng;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Pen;

/** Draws the sky, the hills and the sea round a board that is seen from the side. One unit is one of its cells. */
public record SideScenery(Pen pen, PixelGrid grid) {
    private static final double WAVE = 0.5;
    private static final int CELLS_BETWEEN_CLOUDS = 4;
    private static final int CELLS_BETWEEN_HILLS = 7;

    /** Returns whether a board stands in such scenery. The plain themes draw it as they draw any other. */
    public static boolean surrounds(Board board, BoardLook look) {
        return board.isSideView() && look.theme().isWorld();
    }

    /** Paints all that lies behind the board in an area. */
    public void paint(Bounds area) {
        pen.rect(Ink.SKY, area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight());
        for (int i = first(area, CELLS_BETWEEN_CLOUDS); i * CELLS_BETWEEN_CLOUDS < area.getMaxX() + 2; i++) {
            Rng random = Rng.stream(i, "cloud", grid.columns());
            pen.at(
                    i * CELLS_BETWEEN_CLOUDS + random.nextInt(20) / 10.0,
                    grid.rows() * random.nextInt(45) / 100.0,
                    0,
                    0.7 + random.nextInt(5) / 10.0,
                    this::cloud);
        }
        for (int i = first(area, CELLS_BETWEEN_HILLS); (i - 1) * CELLS_BETWEEN_HILLS < area.getMaxX(); i++) {
            double height =
                    grid.rows() * (25 + Rng.stream(i, "hill", grid.columns()).nextInt(25)) / 100.0;
            pen.oval(Ink.HILL, i * CELLS_BETWEEN_HILLS, grid.rows() + height, CELLS_BETWEEN_HILLS * 0.8, 2 * height);
        }
        sea(area.getMinX(), area.getMaxX(), area.getMaxY());
    }

    /** Paints the sea, whose waves lap over the board's last row. */
    void sea(double left, double right, double bottom) {
        for (int wave = (int) Math.floor(left / WAVE) - 1; wave <= right / WAVE + 1; wave++) {
            pen.oval(Ink.PALE, wave * WAVE, grid.rows(), 0.62 * WAVE, 0.17);
        }
        for (int wave = (int) Math.floor(left / WAVE) - 1; wave <= right / WAVE + 1; wave++) {
            pen.oval(Ink.SEA, wave * WAVE, grid.rows() + 0.05, 0.62 * WAVE, 0.17);
        }
        pen.rect(Ink.SEA, left, grid.rows() + 0.02, right - left, bottom - grid.rows());
    }

    private void cloud() {
        pen.oval(Ink.CLOUD, 0, 0, 0.62, 0.4);
        pen.oval(Ink.CLOUD, -0.6, 0.15, 0.42, 0.27);
        pen.oval(Ink.CLOUD, 0.62, 0.17, 0.4, 0.25);
    }

    private static int first(Bounds area, int spacing) {
        return (int) Math.floor(area.getMinX() / spacing) - 1;
    }
}
