package snakefx.ui.board.paint;

import snakefx.engine.grid.Board;
import snakefx.engine.grid.Size;

/**
 * A board fitted into a space, in whole pixels of the display, so that no seam shows between cells.
 *
 * @param cell the side of a cell
 * @param rim the thickness of the frame
 */
public record PixelGrid(Board board, int cell, int rim) {
    public static PixelGrid fit(Board board, double width, double height, int rim) {
        Size size = board.size();
        double cell = Math.min((width - 2 * rim) / size.width(), (height - 2 * rim) / size.height());
        return new PixelGrid(board, Math.max(1, (int) cell), rim);
    }

    public int width() {
        return columns() * cell + 2 * rim;
    }

    public int height() {
        return rows() * cell + 2 * rim;
    }

    int columns() {
        return board.size().width();
    }

    int rows() {
        return board.size().height();
    }

    /** Returns whether cells are too small for any shape but a filled square. */
    boolean tiny() {
        return cell < 6;
    }

    double rimInCells() {
        return (double) rim / cell;
    }

    /** Rounds a length in cells to a whole number of pixels, which is at least one. The result is in cells too. */
    double snap(double cells) {
        return Math.max(1, Math.rint(cells * cell)) / cell;
    }
}
