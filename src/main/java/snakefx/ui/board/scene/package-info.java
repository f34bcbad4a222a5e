/** Turns a game and its events into the sprites of each animated frame. */
package snakefx.ui.board.scene;
