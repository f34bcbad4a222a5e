/** The scene that marks the end of the campaign, its last star, or the last puzzle. */
@NullMarked
package snakefx.ui.screen.ending;

import org.jspecify.annotations.NullMarked;
