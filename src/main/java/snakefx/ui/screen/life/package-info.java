/** Provides the Game of Life sandbox. */
package snakefx.ui.screen.life;
