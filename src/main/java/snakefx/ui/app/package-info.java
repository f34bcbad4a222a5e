/** Starts the JavaFX application, opens its screens, and passes the player's input to them. */
package snakefx.ui.app;
