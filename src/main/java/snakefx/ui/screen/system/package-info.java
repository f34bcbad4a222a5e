/** Reaches what lies outside the window: the clipboard and the file dialogs. */
@NullMarked
package snakefx.ui.screen.system;

import org.jspecify.annotations.NullMarked;
