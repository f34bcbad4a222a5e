package snakefx.bot;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import snakefx.engine.grid.CellTable;
import snakefx.engine.state.SnakeView;

/** A breadth-first search for how soon a head can be on each cell, given when the cells open. */
final class FloodFill {
    private static final int WAYS = 4;

    /**
     * Where the search starts: the head's cell at a step.
     *
     * @param behind the cell that it cannot turn back to
     */
    record Source(int cell, int behind, int step) {}

    /** For each cell that was reached, its place in the arrays below plus 1. */
    private final CellTable places;
    /** The cells that were reached, the nearest first. */
    private final int[] order;

    private final int[] steps;
    private final int[] cameFrom;
    private int reached;
    /**
     * The number of cells whose neighbours were tried. It is less than {@link #reached} if the search was cut short.
     */
    private int done;

    /** Searches no farther from a cell that passes {@code ends}, and stops once it has {@code enough} cells. */
    FloodFill(SearchGrid grid, Source source, IntPredicate ends, int enough) {
        int capacity = Math.min(grid.area(), enough + WAYS);
        places = new CellTable(grid.area());
        order = new int[capacity];
        steps = new int[capacity];
        cameFrom = new int[capacity];
        visit(source.cell(), source.behind(), source.step());
        int[] neighbours = new int[WAYS];
        for (; done < reached && reached < enough; done++) {
            int cell = order[done];
            int step = steps[done] + 1;
            if (!ends.test(cell)) {
                grid.findNeighbours(cell, neighbours);
                for (int next : neighbours) {
                    if (next != SearchGrid.NONE
                            && places.get(next) == 0
                            && next != cameFrom[done]
                            && grid.opensAt(next) <= step) {
                        visit(next, cell, step);
                    }
                }
            }
        }
    }

    /** Finds all that a snake can reach if it begins with this move, up to the grid's limit. */
    static FloodFill after(SearchGrid grid, SnakeView snake, int move, IntPredicate ends) {
        return new FloodFill(grid, new Source(move, grid.indexOf(snake.head()), 1), ends, grid.searchLimit() + 1);
    }

    /** Returns the steps to a cell, or {@link SearchGrid#NEVER} if it was not reached. */
    int stepsTo(int cell) {
        int place = places.get(cell);
        return place == 0 ? SearchGrid.NEVER : steps[place - 1];
    }

    int size() {
        return reached;
    }

    /** Returns the cells that were reached, the nearest first. */
    IntStream cells() {
        return Arrays.stream(order, 0, reached);
    }

    /** Returns the cells from which the search would have gone on, if it had not been cut short. */
    IntStream frontier() {
        return Arrays.stream(order, done, reached);
    }

    /** Returns how many cells this search reached in fewer steps than another. */
    int countReachedBefore(FloodFill other) {
        int count = 0;
        for (int i = 0; i < reached; i++) {
            count += steps[i] < other.stepsTo(order[i]) ? 1 : 0;
        }
        return count;
    }

    /** Returns the path from the source to a cell that was reached, with both ends. */
    List<Integer> pathTo(int cell) {
        var path = new ArrayDeque<>(List.of(cell));
        while (path.getFirst() != order[0]) {
            path.addFirst(cameFrom[places.get(path.getFirst()) - 1]);
        }
        return List.copyOf(path);
    }

    private void visit(int cell, int from, int step) {
        order[reached] = cell;
        steps[reached] = step;
        cameFrom[reached] = from;
        places.set(cell, ++reached);
    }
}
