/** Lists the latest runs and matches, and opens their replays. */
package snakefx.ui.screen.recent;
