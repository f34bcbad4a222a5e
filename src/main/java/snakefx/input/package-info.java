/** Defines the player's commands, and the keys that are bound to them in the window and in the terminal. */
package snakefx.input;
