package snakefx.ui.board;

/** A rectangle of cells. The right and bottom bounds lie just outside it. */
record Area(int left, int top, int right, int bottom) {
    boolean touchesRim(Grid grid) {
        return left == 0 || top == 0 || right == grid.columns() || bottom == grid.rows();
    }
}
