package snakefx.engine.grid;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The width and height of a board. A size numbers its cells in reading order, for arrays and for seeded choices. */
public record Size(int width, int height) {
    private static final int LONGEST_ORDINARY_SIDE = 256;

    /**
     * Returns whether a side is over 256. On such a board the rules cut their searches short, to keep each step quick.
     * Recorded games depend on this limit.
     */
    public boolean isHuge() {
        return Math.max(width, height) > LONGEST_ORDINARY_SIDE;
    }

    public int area() {
        return width * height;
    }

    public boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.x() < width && cell.y() >= 0 && cell.y() < height;
    }

    public int indexOf(Cell cell) {
        return cell.y() * width + cell.x();
    }

    public Cell cellAt(int index) {
        return new Cell(index % width, index / width);
    }

    /** Returns where a cell lies once the board is turned by 180 degrees. */
    public Cell halfTurned(Cell cell) {
        return new Cell(width - 1 - cell.x(), height - 1 - cell.y());
    }

    public Stream<Cell> cells() {
        return IntStream.range(0, area()).mapToObj(this::cellAt);
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
