package snakefx.ui.board.paint;

import snakefx.engine.grid.Board;
import snakefx.engine.grid.Size;

/**
 * A board in whole pixels of the display, so that no seam shows between cells.
 *
 * @param cell the side of a cell
 * @param rim the thickness of the frame
 * @param depth the height of the frame's side, which shows below the frame
 */
public record PixelGrid(Board board, int cell, int rim, int depth) {
    /** Returns the grid with the largest cells that fit into a space. They are 0 pixels wide if none do. */
    public static PixelGrid fit(Board board, int width, int height, int rim, int depth) {
        Size size = board.size();
        int cell = Math.min((width - 2 * rim) / size.width(), (height - 2 * rim - depth) / size.height());
        return new PixelGrid(board, Math.max(0, cell), rim, depth);
    }

    public PixelGrid withCell(int side) {
        return new PixelGrid(board, side, rim, depth);
    }

    public int width() {
        return columns() * cell + 2 * rim;
    }

    public int height() {
        return rows() * cell + 2 * rim + depth;
    }

    int columns() {
        return board.size().width();
    }

    int rows() {
        return board.size().height();
    }

    double rimInCells() {
        return (double) rim / cell;
    }

    /** Rounds a length in cells to a whole number of pixels, which is at least one. The result is in cells too. */
    double snap(double cells) {
        return Math.max(1, Math.rint(cells * cell)) / cell;
    }
}
