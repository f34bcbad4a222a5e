/** Records games, plays the recordings back, and checks that they end as they claim. */
package snakefx.replay;
