/** Shows the tables of high scores. */
package snakefx.ui.screen.scores;
