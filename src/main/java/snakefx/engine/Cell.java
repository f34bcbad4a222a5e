package snakefx.engine;

/** A place on the board. The origin is top left, and y grows downwards. */
public record Cell(int x, int y) {
    /** The cell that lies {@code distance} cells away, whether or not a board has it. */
    public Cell towards(Direction direction, int distance) {
        return new Cell(x + direction.dx() * distance, y + direction.dy() * distance);
    }

    public int distanceTo(Cell other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y);
    }
}
