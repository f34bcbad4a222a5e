/** Shows the home menu. */
package snakefx.ui.screen.home;
