/** The screen on which a puzzle is played. */
package snakefx.ui.screen.puzzle;
