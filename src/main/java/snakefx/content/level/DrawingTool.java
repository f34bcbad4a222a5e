package snakefx.content.level;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.common.IdentifiedEnum;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;

/** The shape that a stroke of the editor paints. */
public enum DrawingTool implements IdentifiedEnum {
    PENCIL,
    LINE,
    RECTANGLE,
    FILLED_RECTANGLE;

    /** Returns the cells of the shape between two cells. The pencil joins them with a line. */
    public Stream<Cell> cells(Cell from, Cell to) {
        return switch (this) {
            case PENCIL, LINE -> line(from, to);
            case FILLED_RECTANGLE -> area(from, to);
            case RECTANGLE ->
                area(from, to)
                        .filter(cell -> cell.x() == from.x()
                                || cell.x() == to.x()
                                || cell.y() == from.y()
                                || cell.y() == to.y());
        };
    }

    private static Stream<Cell> line(Cell from, Cell to) {
        int dx = to.x() - from.x();
        int dy = to.y() - from.y();
        int steps = Math.max(1, Math.max(Math.abs(dx), Math.abs(dy)));
        return IntStream.rangeClosed(0, steps)
                .mapToObj(i -> new Cell(
                        from.x() + Math.round((float) dx * i / steps), from.y() + Math.round((float) dy * i / steps)))
                .distinct();
    }

    private static Stream<Cell> area(Cell from, Cell to) {
        int left = Math.min(from.x(), to.x());
        int top = Math.min(from.y(), to.y());
        return new Size(Math.abs(to.x() - from.x()) + 1, Math.abs(to.y() - from.y()) + 1)
                .cells()
                .map(cell -> new Cell(left + cell.x(), top + cell.y()));
    }
}
