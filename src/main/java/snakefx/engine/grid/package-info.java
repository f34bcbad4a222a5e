/** Describes the geometry of a board: cells, directions, sizes, edges and walls. */
package snakefx.engine.grid;
