package snakefx.engine.grid;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The ground that a game is played on: what no step changes. */
public record Board(Size size, Edges edges, Set<Cell> walls) {
    public Board {
        walls = Collections.unmodifiableSet(new CellSet(size, walls));
    }

    public static Board open(Size size, Edges edges) {
        return new Board(size, edges, Set.of());
    }

    public Board withEdges(Edges newEdges) {
        return newEdges == edges ? this : new Board(size, newEdges, walls);
    }

    /** Where a move leads, wall or not. Empty past a solid edge. */
    public Optional<Cell> next(Cell from, Direction direction) {
        return Optional.of(beyond(from, direction)).filter(size::contains);
    }

    /** As {@link #next}, but past a solid edge it is the cell just off the board. */
    public Cell beyond(Cell from, Direction direction) {
        Cell to = from.towards(direction, 1);
        return edges == Edges.SOLID || size.contains(to)
                ? to
                : new Cell(Math.floorMod(to.x(), size.width()), Math.floorMod(to.y(), size.height()));
    }

    /** Where a move leads, if that is floor. */
    public Optional<Cell> nextFloor(Cell from, Direction direction) {
        return next(from, direction).filter(cell -> !walls.contains(cell));
    }

    /** The move from a cell to one beside it. */
    public Optional<Direction> directionTo(Cell from, Cell to) {
        for (Direction way : Direction.ALL) {
            if (beyond(from, way).equals(to)) {
                return Optional.of(way);
            }
        }
        return Optional.empty();
    }

    /** The fewest moves between two cells, walls aside. */
    public int distance(Cell from, Cell to) {
        return gap(from.x(), to.x(), size.width()) + gap(from.y(), to.y(), size.height());
    }

    /** As the crow flies, which also crosses an edge that wraps. */
    public double straightDistance(Cell from, Cell to) {
        return Math.hypot(gap(from.x(), to.x(), size.width()), gap(from.y(), to.y(), size.height()));
    }

    private int gap(int from, int to, int side) {
        int direct = Math.abs(from - to);
        return edges == Edges.WRAP ? Math.min(direct, side - direct) : direct;
    }

    /** The floor that is joined to {@code start}, itself included. */
    public CellSet reachableFrom(Cell start) {
        var reached = new CellSet(size, List.of(start));
        var frontier = new ArrayDeque<>(List.of(start));

        while (!frontier.isEmpty()) {
            Cell cell = frontier.remove();
            // Without Optionals, since every new game and every seek in a replay passes each cell here.
            for (Direction direction : Direction.ALL) {
                Cell next = beyond(cell, direction);
                if (size.contains(next) && !walls.contains(next) && reached.add(next)) {
                    frontier.add(next);
                }
            }
        }
        return reached;
    }
}
