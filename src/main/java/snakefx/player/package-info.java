/** Holds the player's scores, campaign progress, statistics and settings as immutable values. */
package snakefx.player;
