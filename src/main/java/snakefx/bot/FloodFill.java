package snakefx.bot;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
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

    private final int[] steps;
    private final int[] cameFrom;
    /** The cells that were reached, the nearest first. */
    private final int[] order;

    private int reached;

    /** Searches no farther from a cell that passes {@code ends}, and stops once it has {@code enough} cells. */
    FloodFill(SearchGrid grid, Source source, IntPredicate ends, int enough) {
        steps = new int[grid.area()];
        cameFrom = new int[grid.area()];
        order = new int[grid.area()];
        Arrays.fill(steps, SearchGrid.NEVER);
        visit(source.cell(), source.behind(), source.step());
        for (int done = 0; done < reached && reached < enough; done++) {
            int cell = order[done];
            for (int way = 0; way < WAYS && !ends.test(cell); way++) {
                int next = grid.neighbour(cell, way);
                if (next != SearchGrid.NONE && next != cameFrom[cell] && grid.opensAt(next) <= steps[cell] + 1) {
                    visit(next, cell, steps[cell] + 1);
                }
            }
        }
    }

    /** Finds all that a snake can reach if it begins with this move. */
    static FloodFill after(SearchGrid grid, SnakeView snake, int move, IntPredicate ends) {
        return new FloodFill(grid, new Source(move, grid.indexOf(snake.head()), 1), ends, grid.area());
    }

    /** Returns the steps to a cell, or {@link SearchGrid#NEVER} if it was not reached. */
    int stepsTo(int cell) {
        return steps[cell];
    }

    int size() {
        return reached;
    }

    /** Returns the cells that were reached, the nearest first. */
    IntStream cells() {
        return Arrays.stream(order, 0, reached);
    }

    /** Returns the path from the source to a cell that was reached, with both ends. */
    List<Integer> pathTo(int cell) {
        var path = new ArrayDeque<>(List.of(cell));
        while (path.getFirst() != order[0]) {
            path.addFirst(cameFrom[path.getFirst()]);
        }
        return List.copyOf(path);
    }

    private void visit(int cell, int from, int step) {
        if (steps[cell] == SearchGrid.NEVER) {
            steps[cell] = step;
            cameFrom[cell] = from;
            order[reached++] = cell;
        }
    }
}
