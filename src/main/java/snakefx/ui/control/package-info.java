/** Provides the JavaFX controls that several screens share, such as menus, hint bars and score tables. */
package snakefx.ui.control;
