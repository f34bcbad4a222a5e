/**
 * Simulates Conway's Game of Life and other two-state Life-like rules on a plane, a box or a torus. It also provides
 * pattern editing with undo.
 */
package snakefx.life;
