package snakefx.ui.board.scene;

/**
 * Words that lie over a board, centred on a place that is given in cells.
 *
 * @param isNews whether they tell of something that has just happened, and do not name a snake
 */
public record Caption(String text, double x, double y, boolean isNews) {}
