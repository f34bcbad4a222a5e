/** Shows totals and charts of the stored runs. */
package snakefx.ui.screen.statistics;
