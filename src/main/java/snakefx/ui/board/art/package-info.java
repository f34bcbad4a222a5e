/** Loads the themes' colours and the SVG pictures, and draws basic shapes on a canvas. */
package snakefx.ui.board.art;
