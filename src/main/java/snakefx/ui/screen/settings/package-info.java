/** Lets the player change the settings and the key bindings. */
package snakefx.ui.screen.settings;
