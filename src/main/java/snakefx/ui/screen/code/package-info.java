/** The screen that waits for a long pasted run. */
package snakefx.ui.screen.code;
