/** Holds the values and the read-only views that describe a game: snakes, items, overlays, events and verdicts. */
package snakefx.engine.state;
