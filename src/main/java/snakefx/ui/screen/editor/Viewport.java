package snakefx.ui.screen.editor;

import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;

/** The part of a board that is in view. */
record Viewport(Cell origin, Size size) {
    /** A board with a longer side than this is shown in part, so that its cells stay large enough to paint. */
    private static final int LONGEST_WHOLE_SIDE = 64;

    private static final Size PART = new Size(36, 30);

    static Viewport whole(Size board) {
        return new Viewport(new Cell(0, 0), board);
    }

    /** Returns the view of a board that has a cell in its middle. */
    static Viewport around(Cell cell, Size board) {
        return new Viewport(cell, PART)
                .moved(-PART.width() / 2, -PART.height() / 2)
                .showing(cell, board);
    }

    /** Returns the view of a board that holds a cell, and lies as near to this view as it can. */
    Viewport showing(Cell cell, Size board) {
        if (Math.max(board.width(), board.height()) <= LONGEST_WHOLE_SIDE) {
            return whole(board);
        }
        int width = Math.min(PART.width(), board.width());
        int height = Math.min(PART.height(), board.height());
        return new Viewport(
                new Cell(
                        clamp(clamp(origin.x(), cell.x() - width + 1, cell.x()), 0, board.width() - width),
                        clamp(clamp(origin.y(), cell.y() - height + 1, cell.y()), 0, board.height() - height)),
                new Size(width, height));
    }

    Viewport moved(int right, int down) {
        return new Viewport(new Cell(origin.x() + right, origin.y() + down), size);
    }

    /** Returns the cell of the board that a cell of the view shows. */
    Cell onBoard(Cell inView) {
        return new Cell(origin.x() + inView.x(), origin.y() + inView.y());
    }

    Cell inView(Cell onBoard) {
        return new Cell(onBoard.x() - origin.x(), onBoard.y() - origin.y());
    }

    /** Returns the cell of the board that is in view and nearest to this one. */
    Cell nearest(Cell cell) {
        return new Cell(
                clamp(cell.x(), origin.x(), origin.x() + size.width() - 1),
                clamp(cell.y(), origin.y(), origin.y() + size.height() - 1));
    }

    private static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(most, value));
    }
}
