/** Shows the result of a run or a match. */
package snakefx.ui.screen.result;
