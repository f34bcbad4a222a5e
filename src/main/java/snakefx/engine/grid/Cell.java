package snakefx.engine.grid;

/** A place on the board. The origin is top left, and y grows downwards. */
public record Cell(int x, int y) {
    /** Returns the cell that lies {@code distance} cells away, which may be off the board. */
    public Cell towards(Direction direction, int distance) {
        return new Cell(x + direction.dx() * distance, y + direction.dy() * distance);
    }

    // Both methods are written out, because a record's own are slow until the optimising compiler has seen them.
    @Override
    public boolean equals(Object other) {
        return other instanceof Cell cell && x == cell.x && y == cell.y;
    }

    @Override
    public int hashCode() {
        return 1021 * y + x;
    }

    public int distanceTo(Cell other) {
        return Math.abs(x - other.x) + Math.abs(y - other.y);
    }
}
