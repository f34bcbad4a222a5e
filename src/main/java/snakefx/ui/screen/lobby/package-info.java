/** The lobby of a match, as its host sees it and as a guest does. */
@NullMarked
package snakefx.ui.screen.lobby;

import org.jspecify.annotations.NullMarked;
