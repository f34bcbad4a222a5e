/** Shows the screen on which a run or a match is played. */
package snakefx.ui.screen.play;
