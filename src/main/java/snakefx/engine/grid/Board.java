package snakefx.engine.grid;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The parts of a board that no step changes: its size, its edges, its fixed walls and how it is seen. */
public record Board(Size size, Edges edges, Set<Cell> walls, boolean isSideView) {
    public Board {
        walls = CellSet.readOnly(size, walls);
    }

    public Board(Size size, Edges edges, Set<Cell> walls) {
        this(size, edges, walls, false);
    }

    public static Board open(Size size, Edges edges) {
        return new Board(size, edges, Set.of());
    }

    public Board withEdges(Edges newEdges) {
        return newEdges == edges ? this : new Board(size, newEdges, walls, isSideView);
    }

    public Board seenFromTheSide(boolean isSo) {
        return isSo == isSideView ? this : new Board(size, edges, walls, isSo);
    }

    /** Returns this board with further walls, to search what can be reached without crossing some cells. */
    public Board withWalls(Collection<Cell> added) {
        var all = new CellSet(size, walls);
        all.addAll(added);
        return new Board(size, edges, all);
    }

    /** Returns the cell that a move leads to, even if it is a wall. The result is empty past a solid edge. */
    public Optional<Cell> next(Cell from, Direction direction) {
        return Optional.of(beyond(from, direction)).filter(size::contains);
    }

    /** Returns the same cell as {@link #next}, except that past a solid edge it returns the cell just off the board. */
    public Cell beyond(Cell from, Direction direction) {
        return wrapped(from.towards(direction, 1));
    }

    private Cell wrapped(Cell to) {
        return edges == Edges.SOLID || size.contains(to)
                ? to
                : new Cell(Math.floorMod(to.x(), size.width()), Math.floorMod(to.y(), size.height()));
    }

    /** Returns the cell that a move leads to, if that cell is floor. */
    public Optional<Cell> nextFloor(Cell from, Direction direction) {
        return next(from, direction).filter(cell -> !walls.contains(cell));
    }

    /** Returns the direction from one cell to another, or empty if they are not neighbours. */
    public Optional<Direction> directionTo(Cell from, Cell to) {
        for (Direction way : Direction.ALL) {
            if (beyond(from, way).equals(to)) {
                return Optional.of(way);
            }
        }
        return Optional.empty();
    }

    /** Returns the fewest moves between two cells, as if there were no walls. */
    public int distance(Cell from, Cell to) {
        return gap(from.x(), to.x(), size.width()) + gap(from.y(), to.y(), size.height());
    }

    /** Returns the straight-line distance between two cells. The line may cross an edge that wraps. */
    public double straightDistance(Cell from, Cell to) {
        return Math.hypot(gap(from.x(), to.x(), size.width()), gap(from.y(), to.y(), size.height()));
    }

    private int gap(int from, int to, int side) {
        int direct = Math.abs(from - to);
        return edges == Edges.WRAP ? Math.min(direct, side - direct) : direct;
    }

    /** Returns a cell and the eight round it, as far as those lie on the board. */
    public List<Cell> squareRound(Cell centre) {
        var cells = new ArrayList<Cell>(9);
        for (int i = 0; i < 9; i++) {
            Cell cell = wrapped(new Cell(centre.x() + i % 3 - 1, centre.y() + i / 3 - 1));
            if (size.contains(cell) && !cells.contains(cell)) {
                cells.add(cell);
            }
        }
        return cells;
    }

    /** Returns the cells that lie at most {@code distance} moves from any of the centres, as if there were no walls. */
    public CellSet within(int distance, Collection<Cell> centres) {
        var cells = new CellSet(size);
        for (Cell centre : centres) {
            for (int dy = -distance; dy <= distance; dy++) {
                int across = distance - Math.abs(dy);
                for (int dx = -across; dx <= across; dx++) {
                    Cell cell = wrapped(new Cell(centre.x() + dx, centre.y() + dy));
                    if (size.contains(cell)) {
                        cells.add(cell);
                    }
                }
            }
        }
        return cells;
    }

    /** Returns the floor cells that are connected to {@code start}, including {@code start}. */
    public CellSet reachableFrom(Cell start) {
        return reachableFrom(List.of(start));
    }

    /** Returns the floor cells that are connected to any of some cells, including those cells. */
    public CellSet reachableFrom(List<Cell> starts) {
        if (walls.isEmpty() && !starts.isEmpty()) {
            return CellSet.all(size);
        }
        CellSet cells = new GridSearch(this, GridSearch.Passage.OPEN)
                .from(starts)
                .toEnd()
                .toSet();
        cells.addAll(starts);
        return cells;
    }

    /** Returns the largest piece of connected floor. Of equal pieces, it is the first in reading order. */
    public CellSet largestConnectedFloor() {
        var search = new GridSearch(this, GridSearch.Passage.OPEN);
        List<Cell> inLargest = List.of();
        int largest = 0;
        for (int cell = 0; size.area() - walls.size() - search.size() > largest; cell++) {
            int before = search.size();
            if (!search.contains(cell) && search.from(cell, 0).toEnd().size() - before > largest) {
                largest = search.size() - before;
                inLargest = List.of(size.cellAt(cell));
            }
        }
        return reachableFrom(inLargest);
    }

    /** Hashes only the number of walls, since there can be a million of them. */
    @Override
    public int hashCode() {
        return Objects.hash(size, edges, walls.size());
    }

    @Override
    public boolean equals(Object other) {
        return this == other
                || (other instanceof Board board
                        && size.equals(board.size)
                        && edges == board.edges
                        && isSideView == board.isSideView
                        && walls.equals(board.walls));
    }
}
