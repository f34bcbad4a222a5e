/** Implements the twists, each of which changes one rule of the game. {@link Twists} lists them. */
package snakefx.content.twist;
