/** Provides the level editor. */
package snakefx.ui.screen.editor;
