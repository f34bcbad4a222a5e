/** The page of the daily challenge. */
package snakefx.ui.screen.daily;
