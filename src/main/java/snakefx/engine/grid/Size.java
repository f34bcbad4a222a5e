package snakefx.engine.grid;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The width and height of a board. A size numbers its cells in reading order, for arrays and for seeded choices. */
public record Size(int width, int height) {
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

    public Stream<Cell> cells() {
        return IntStream.range(0, area()).mapToObj(this::cellAt);
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
