package snakefx.engine.state;

import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;

/**
 * One cell of a snake.
 *
 * @param entered the way that the head was going when it came into the cell
 */
public record Segment(Cell cell, Direction entered) {}
