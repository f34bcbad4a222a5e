/** Provides the replay viewer. */
package snakefx.ui.screen.replay;
