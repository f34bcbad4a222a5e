package snakefx.bot;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.engine.state.SnakeView;

/**
 * Models an open board as one-way streets: rows run left and right alternately, and columns down and up.
 *
 * <p>Each cell touches two vertices of a graph: its 2x2 block, and the corner where four blocks meet. A move out of a
 * block links two blocks, and a move inside a block links two corners. As long as the body's links form no loop, the
 * body lies on a Hamiltonian cycle. That is the only invariant the autopilot has to keep.
 *
 * <p>Cells and vertices share one range of ids. The cells come first, in row-major order.
 */
final class Streets {
    static final int NONE = -1;

    private final Size size;
    private final Lanes columns;
    private final Lanes rows;
    /** The orientation is 1 if the top row runs left, and -1 if every street is reversed. */
    private final int orientation;

    /** Each cell has two entries: the exit along its row, then the exit along its column. */
    private final int[] exits;

    private final int[] partners;
    private final int[] blocks;
    private final int[] corners;

    private Streets(Size size, Lanes columns, Lanes rows, int orientation) {
        this.size = size;
        this.columns = columns;
        this.rows = rows;
        this.orientation = orientation;
        exits = new int[2 * size.area()];
        partners = new int[size.area()];
        blocks = new int[size.area()];
        corners = new int[size.area()];
    }

    /** Returns streets that the snake's body already follows. They exist for every straight snake. */
    static Optional<Streets> forSnake(Size size, SnakeView snake) {
        List<Integer> body = snake.segments().stream()
                .map(segment -> size.indexOf(segment.cell()))
                .toList();
        Optional<Streets> fitting = Lanes.candidates(size.width())
                .flatMap(columns -> Lanes.candidates(size.height())
                        .flatMap(rows ->
                                Stream.of(1, -1).map(orientation -> new Streets(size, columns, rows, orientation))))
                .filter(streets -> body.size() > 1 && streets.fits(body))
                .findFirst();
        // Only the streets that are chosen have all their cells worked out.
        fitting.ifPresent(streets -> size.cells().forEach(streets::initCell));
        return fitting;
    }

    Size size() {
        return size;
    }

    /** Returns the number of cell and vertex ids together. */
    int idCount() {
        return borderVertex() + 1;
    }

    /**
     * If both sides are odd, no cycle covers every cell. The cycle then skips one of two cells where the wide lanes
     * cross.
     */
    boolean cycleSkipsOneCell() {
        return size.area() % 2 == 1;
    }

    /** Returns the next cell along the row (axis 0) or the column (axis 1), or {@link #NONE}. */
    int exit(int cell, int axis) {
        return exits[2 * cell + axis];
    }

    /**
     * Returns the other cell with the same two exits, or {@link #NONE}. The exit taken from one of the two cells forces
     * the exit from the other.
     */
    int partner(int cell) {
        return partners[cell];
    }

    int block(int cell) {
        return blocks[cell];
    }

    int corner(int cell) {
        return corners[cell];
    }

    boolean onBorder(int cell) {
        return corners[cell] == borderVertex();
    }

    /** Returns the vertex that a move links to, or {@link #NONE} inside a wide lane or from a cell with one exit. */
    int linkedVertex(int from, int to) {
        if (partners[from] == NONE) {
            return NONE;
        }
        return blocks[to] == blocks[from] ? corners[to] : blocks[to];
    }

    private void initCell(Cell cell) {
        int index = size.indexOf(cell);
        int column = columns.laneOf(cell.x());
        int row = rows.laneOf(cell.y());
        int dx = rowDirection(row);
        int dy = columnDirection(column);
        // A wide lane must be crossed completely before the snake can leave it.
        boolean staysInLaneX = columns.staysInLane(cell.x(), dx);
        boolean staysInLaneY = rows.staysInLane(cell.y(), dy);
        boolean junction = !staysInLaneX && !staysInLaneY;
        exits[2 * index] = staysInLaneX || junction ? indexOf(cell.x() + dx, cell.y()) : NONE;
        exits[2 * index + 1] = staysInLaneY || junction ? indexOf(cell.x(), cell.y() + dy) : NONE;
        partners[index] = junction && exit(index, 0) != NONE && exit(index, 1) != NONE
                ? indexOf(columns.exitLine(column + dx, -dx), rows.exitLine(row + dy, -dy))
                : NONE;

        int blocksPerRow = columns.count() / 2;
        int cornerX = (column + 1) / 2;
        int cornerY = (row + 1) / 2;
        boolean onBorder = cornerX % blocksPerRow == 0 || cornerY % (rows.count() / 2) == 0;
        blocks[index] = size.area() + row / 2 * blocksPerRow + column / 2;
        corners[index] = onBorder ? borderVertex() : size.area() + blockCount() + cornerY * blocksPerRow + cornerX;
    }

    /** Returns whether a body, listed head first, follows the streets and forms no loop. */
    private boolean fits(List<Integer> body) {
        body.forEach(cell -> initCell(size.cellAt(cell)));
        var touched = new BitSet(idCount());
        for (int i = body.size() - 1; i > 0; i--) {
            int from = body.get(i);
            int to = body.get(i - 1);
            IntStream.of(from, block(from), corner(from)).forEach(touched::set);
            int vertex = linkedVertex(from, to);
            boolean closesLoop = vertex != NONE && touched.get(vertex) && !touched.get(partner(from));
            if (closesLoop || (to != exit(from, 0) && to != exit(from, 1))) {
                return false;
            }
        }
        return true;
    }

    private int rowDirection(int row) {
        return row % 2 == 0 ? -orientation : orientation;
    }

    private int columnDirection(int column) {
        return column % 2 == 0 ? orientation : -orientation;
    }

    private int blockCount() {
        return columns.count() * rows.count() / 4;
    }

    /** All the corners on the board's border count as one vertex. */
    private int borderVertex() {
        return size.area() + 2 * blockCount();
    }

    private int indexOf(int x, int y) {
        var cell = new Cell(x, y);
        return size.contains(cell) ? size.indexOf(cell) : NONE;
    }
}
