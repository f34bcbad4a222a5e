/**
 * Loads and saves the player's data in the background while the game is open. The window and terminal play use it in
 * place of the files.
 */
package snakefx.profile;
