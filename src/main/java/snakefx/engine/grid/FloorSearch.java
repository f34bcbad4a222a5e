package snakefx.engine.grid;

import java.util.Arrays;
import java.util.Optional;

/**
 * One breadth-first search of a board's floor. It makes no object for a cell, because every new game runs it, on up to
 * a million cells.
 */
final class FloorSearch {
    private final Board board;
    private final int width;
    private final int area;
    private final boolean wraps;
    /** The walls, and the floor that the search has reached. */
    private final CellSet closed;
    /** The indexes of the cells that lie one move beyond those that the search is working through. */
    private int[] next = new int[16];

    private int nextCount;
    private int[] current = new int[16];

    FloorSearch(Board board) {
        this.board = board;
        width = board.size().width();
        area = board.size().area();
        wraps = board.edges() == Edges.WRAP;
        closed = new CellSet(board.size(), board.walls());
    }

    CellSet reachableFrom(Cell start) {
        closed.remove(start);
        fill(board.size().indexOf(start));
        closed.removeAll(board.walls());
        closed.add(start);
        return closed;
    }

    /** Returns a cell of the largest piece of floor, or empty if there is no floor. */
    Optional<Cell> inLargestPiece() {
        Optional<Cell> best = Optional.empty();
        int largest = 0;
        for (int index = 0; area - closed.size() > largest; index++) {
            int cells = fill(index);
            if (cells > largest) {
                largest = cells;
                best = Optional.of(board.size().cellAt(index));
            }
        }
        return best;
    }

    /** Closes all the floor that is connected to a cell, and returns how many cells that was. */
    private int fill(int start) {
        int before = closed.size();
        visit(start);
        while (nextCount > 0) {
            int[] cells = next;
            int count = nextCount;
            next = current;
            nextCount = 0;
            current = cells;
            for (int i = 0; i < count; i++) {
                visitNeighbours(cells[i]);
            }
        }
        return closed.size() - before;
    }

    private void visitNeighbours(int cell) {
        int x = cell % width;
        visitBeside(x > 0, cell - 1, width);
        visitBeside(x < width - 1, cell + 1, -width);
        visitBeside(cell >= width, cell - width, area);
        visitBeside(cell < area - width, cell + width, -area);
    }

    /** Visits a neighbour. One that is off the board comes back onto it by {@code wrap}, if the edges wrap. */
    private void visitBeside(boolean isOnBoard, int cell, int wrap) {
        if (isOnBoard || wraps) {
            visit(isOnBoard ? cell : cell + wrap);
        }
    }

    private void visit(int cell) {
        if (closed.addIndex(cell)) {
            if (nextCount == next.length) {
                next = Arrays.copyOf(next, 2 * nextCount);
            }
            next[nextCount++] = cell;
        }
    }
}
