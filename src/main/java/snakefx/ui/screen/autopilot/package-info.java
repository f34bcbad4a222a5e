/** Shows the autopilot playing a game. */
package snakefx.ui.screen.autopilot;
