/** Paints a board and its sprites onto canvases, in the style of each theme. */
package snakefx.ui.board.paint;
