/** Lets the player choose the options of a new game. */
package snakefx.ui.screen.newgame;
