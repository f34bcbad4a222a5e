package snakefx.ui.board.paint;

/** A rectangle of cells. The right and bottom bounds lie just outside it. */
record CellArea(int left, int top, int right, int bottom) {
    boolean touchesRim(PixelGrid grid) {
        return left == 0 || top == 0 || right == grid.columns() || bottom == grid.rows();
    }
}
