/** Plays the game in a text terminal. */
package snakefx.terminal;
