/** Puts the game's values into words for a given locale. */
package snakefx.text;
