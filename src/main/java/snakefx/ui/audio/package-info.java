/** Plays the sound effects and the music. */
package snakefx.ui.audio;
