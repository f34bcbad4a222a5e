/** Provides the JavaFX nodes that show a board, and the icons that are drawn in a board's style. */
package snakefx.ui.board;
