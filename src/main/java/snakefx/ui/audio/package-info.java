/** Plays the sound effects. */
package snakefx.ui.audio;
