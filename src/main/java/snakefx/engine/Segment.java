package snakefx.engine;

/**
 * One cell of a snake.
 *
 * @param entered the way that the head was going when it came into the cell
 */
public record Segment(Cell cell, Direction entered) {}
