/** Provides the library of the player's own levels. */
package snakefx.ui.screen.library;
