/** The screen that lists the puzzles. */
package snakefx.ui.screen.puzzles;
