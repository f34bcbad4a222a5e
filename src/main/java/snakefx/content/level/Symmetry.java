package snakefx.content.level;

import java.util.stream.Stream;
import snakefx.common.IdentifiedEnum;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;

/** The way in which the editor repeats a stroke elsewhere on the board. */
public enum Symmetry implements IdentifiedEnum {
    NONE,
    LEFT_RIGHT,
    TOP_BOTTOM,
    FOUR_WAYS,
    HALF_TURN;

    /** Returns a cell and its mirror images. A cell on an axis is its own image, and so comes more than once. */
    public Stream<Cell> images(Cell cell, Size board) {
        Cell opposite = board.halfTurned(cell);
        var across = new Cell(opposite.x(), cell.y());
        var below = new Cell(cell.x(), opposite.y());
        return switch (this) {
            case NONE -> Stream.of(cell);
            case LEFT_RIGHT -> Stream.of(cell, across);
            case TOP_BOTTOM -> Stream.of(cell, below);
            case FOUR_WAYS -> Stream.of(cell, opposite, across, below);
            case HALF_TURN -> Stream.of(cell, opposite);
        };
    }
}
