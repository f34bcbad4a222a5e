/** Steers snakes by computer: the autopilot, and the opponents in a match. */
package snakefx.bot;
