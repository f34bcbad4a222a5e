/** The screen of the snakes and the achievements. */
package snakefx.ui.screen.collection;
