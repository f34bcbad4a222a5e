/** Shows a game that runs, on whichever screen. */
@NullMarked
package snakefx.ui.screen.board;

import org.jspecify.annotations.NullMarked;
