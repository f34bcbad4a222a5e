/**
 * Finds the resources of the JavaFX window. The subpackages hold the window itself, which starts in
 * {@code snakefx.ui.app}.
 */
package snakefx.ui;
