/** Holds what every screen is built on: its view model, and the services that the window gives it. */
@NullMarked
package snakefx.ui.screen.base;

import org.jspecify.annotations.NullMarked;
