package snakefx.ui.board;

/**
 * How a board moves.
 *
 * @param glides whether things pass smoothly from cell to cell, or jump
 * @param lively whether there are effects: sparks, pops, swellings and bumps
 */
public record MotionStyle(boolean glides, boolean lively) {
    boolean bounces() {
        return glides && lively;
    }
}
