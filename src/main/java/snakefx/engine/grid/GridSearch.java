package snakefx.engine.grid;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A breadth-first search over a board's floor, which tries the neighbours in the order of {@link Direction#ALL}. Cells
 * are given by their {@link Size#indexOf index}. It makes no object for a cell, because it may cover a million.
 */
public final class GridSearch {
    /** The number of steps to a cell that was not reached. */
    public static final int NEVER = Integer.MAX_VALUE;

    private static final int WAY_BITS = 2;

    /** Tells whether the search may go from a cell to the floor beside it, which it would reach after so many steps. */
    public interface Passage {
        Passage OPEN = (from, to, way, steps) -> true;

        boolean allows(int from, int to, Direction way, int steps);
    }

    private final Board board;
    private final int width;
    private final int area;
    private final boolean wraps;
    private final Passage passage;

    /** The walls, and the cells that were reached. */
    private final CellSet closed;

    /** The cells that were reached, the nearest first, each with the direction in which it was entered. */
    private int[] reached = new int[64];

    private int count;

    /** How many of those cells have had their neighbours tried. */
    private int done;

    /** For each number of steps, how many cells are reached in fewer. */
    private final List<Integer> nearerThan = new ArrayList<>();

    private int doneSteps;
    private @Nullable CellTable stepsPlusOne;

    public GridSearch(Board board, Passage passage) {
        this.board = board;
        this.passage = passage;
        width = board.size().width();
        area = board.size().area();
        wraps = board.edges() == Edges.WRAP;
        closed = new CellSet(board.size(), board.walls());
    }

    /**
     * Adds a start, which may be a wall. It counts as so many steps, which are at most one more than the first start's.
     */
    public GridSearch from(int cell, int steps) {
        if (closed.addIndex(cell) || board.walls().contains(board.size().cellAt(cell))) {
            add(cell, Direction.RIGHT, steps);
        }
        return this;
    }

    public GridSearch from(Collection<Cell> starts) {
        starts.forEach(start -> from(board.size().indexOf(start), 0));
        return this;
    }

    public GridSearch toEnd() {
        return until(next -> false);
    }

    /** Searches on until the cell whose neighbours are to be tried next passes a test, or there is no such cell. */
    public GridSearch until(IntPredicate stopsAt) {
        for (; done < count && !stopsAt.test(cellAt(done)); done++) {
            while (doneSteps + 1 < nearerThan.size() && done >= nearerThan.get(doneSteps + 1)) {
                doneSteps++;
            }
            int cell = cellAt(done);
            int x = cell % width;
            tryToEnter(cell, Direction.RIGHT, x < width - 1, cell + 1, -width);
            tryToEnter(cell, Direction.DOWN, cell < area - width, cell + width, -area);
            tryToEnter(cell, Direction.LEFT, x > 0, cell - 1, width);
            tryToEnter(cell, Direction.UP, cell >= width, cell - width, area);
        }
        return this;
    }

    public int size() {
        return count;
    }

    /** Returns the cells that were reached, the nearest first. */
    public IntStream cells() {
        return IntStream.range(0, count).map(this::cellAt);
    }

    /** Returns the cells from which the search would have gone on, if it had not been stopped. */
    public IntStream frontier() {
        return IntStream.range(done, count).map(this::cellAt);
    }

    public boolean isStopped() {
        return done < count;
    }

    /** Returns whether a cell of floor was reached. */
    public boolean contains(int cell) {
        return closed.containsIndex(cell);
    }

    /** Returns the floor that was reached. */
    public CellSet toSet() {
        CellSet cells = closed.copy();
        cells.removeAll(board.walls());
        return cells;
    }

    /** Returns the steps to a cell, or {@link #NEVER}. The search must have ended. */
    public int stepsTo(int cell) {
        if (stepsPlusOne == null) {
            stepsPlusOne = new CellTable(area);
            for (int steps = 0; steps < nearerThan.size(); steps++) {
                int end = steps + 1 < nearerThan.size() ? nearerThan.get(steps + 1) : count;
                for (int place = nearerThan.get(steps); place < end; place++) {
                    stepsPlusOne.set(cellAt(place), steps + 1);
                }
            }
        }
        return stepsPlusOne.get(cell) == 0 ? NEVER : stepsPlusOne.get(cell) - 1;
    }

    /** Returns the path from the only start to a cell that was reached, with both ends. */
    public List<Integer> pathTo(int cell) {
        var path = new ArrayDeque<Integer>();
        int wanted = cell;
        for (int place = count - 1; place >= 0; place--) {
            if (cellAt(place) == wanted) {
                path.addFirst(wanted);
                Direction way = Direction.ALL.get(reached[place] & ((1 << WAY_BITS) - 1));
                wanted = board.size().indexOf(board.beyond(board.size().cellAt(wanted), way.opposite()));
            }
        }
        return List.copyOf(path);
    }

    /** A neighbour that is off the board comes back onto it by {@code wrap}, if the edges wrap. */
    private void tryToEnter(int from, Direction way, boolean isOnBoard, int beside, int wrap) {
        int to = isOnBoard ? beside : beside + wrap;
        if ((isOnBoard || wraps) && !closed.containsIndex(to) && passage.allows(from, to, way, doneSteps + 1)) {
            closed.addIndex(to);
            add(to, way, doneSteps + 1);
        }
    }

    @SuppressWarnings("EnumOrdinal")
    private void add(int cell, Direction way, int steps) {
        while (nearerThan.size() <= steps) {
            nearerThan.add(count);
        }
        if (count == reached.length) {
            reached = Arrays.copyOf(reached, 2 * count);
        }
        reached[count++] = cell << WAY_BITS | way.ordinal();
    }

    private int cellAt(int place) {
        return reached[place] >> WAY_BITS;
    }
}
