/** Shows the credits and the location of the player's files. */
package snakefx.ui.screen.credits;
