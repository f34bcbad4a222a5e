/** Shows the campaign's map, from which the player picks a maze. */
package snakefx.ui.screen.campaign;
