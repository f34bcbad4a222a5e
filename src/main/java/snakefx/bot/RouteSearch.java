package snakefx.bot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.CellSet;
import snakefx.engine.grid.CellTable;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Segment;

/**
 * A breadth-first search for a snake's routes past what a player has seen. A position is a cell and a heading, since a
 * bite has a side and a head cannot turn on slippery ground.
 */
final class RouteSearch {
    /** A threat is taken to be over after this many moves. */
    private static final int THREAT_MOVES = 7;

    private static final int MOST_POSITIONS = 20_000;
    private static final int MOST_ROUTES = 200;
    private static final int MOST_TRIES = 24;
    private static final int WAY_OUT = 12;

    /** After a leap the dash goes on, so the head cannot turn at once. */
    private record Position(
            Segment move,
            int moves,
            boolean hasLeapt,
            @Nullable Position before) {}

    private final Board board;
    private final CellSet closed;
    private final CellSet threats;
    private final CellSet slippery;
    private final ShortCuts shortCuts;

    /** The last search. All that set off alike find the same positions, so they share it. */
    private @Nullable Reach reach;

    RouteSearch(
            Board board,
            Collection<Cell> closed,
            Collection<Cell> threats,
            Collection<Cell> slippery,
            ShortCuts shortCuts) {
        this.shortCuts = shortCuts;
        this.board = board;
        this.closed = new CellSet(board.size(), board.walls());
        this.closed.addAll(closed);
        this.threats = new CellSet(board.size(), threats);
        this.slippery = new CellSet(board.size(), slippery);
    }

    RouteSearch ignoringThreats() {
        return new RouteSearch(board, closed, List.of(), slippery, shortCuts);
    }

    Board board() {
        return board;
    }

    boolean isThreatened(Cell cell) {
        return threats.contains(cell);
    }

    boolean isOpen(Cell cell) {
        return !closed.contains(cell);
    }

    /** Returns the direction of the move that takes a head from one cell to another, on foot or by a short cut. */
    Optional<Direction> wayTo(Cell from, Cell to) {
        return board.directionTo(from, to)
                .or(() -> Direction.ALL.stream()
                        .filter(way -> shortCuts.exit(board.beyond(from, way)).equals(to)
                                || board.beyond(board.beyond(from, way), way).equals(to))
                        .findFirst());
    }

    /**
     * Returns the shortest route that ends with a wanted move and leaves a way out. That move may enter a closed cell.
     */
    Optional<Route> to(Route from, Predicate<Segment> wanted) {
        return find(from, wanted, route -> Optional.of(route).filter(this::hasAWayOut));
    }

    boolean hasAWayOut(Route route) {
        return onward(route, WAY_OUT).isPresent();
    }

    /** Returns a route with so many further moves, if a short search finds one. It goes straight on where it can. */
    Optional<Route> onward(Route from, int more) {
        var routes = new ArrayDeque<>(List.of(from));
        for (int done = 0; !routes.isEmpty() && done < MOST_ROUTES; done++) {
            Route route = routes.pop();
            if (route.moves() == from.moves() + more) {
                return Optional.of(route);
            }
            for (Direction way :
                    List.of(route.heading().counterclockwise(), route.heading().clockwise(), route.heading())) {
                step(route, board.beyond(route.head(), way), way).ifPresent(routes::push);
            }
        }
        return Optional.empty();
    }

    /** Returns a route with one more move, if the snake can make that. */
    Optional<Route> step(Route route, Cell next) {
        return board.directionTo(route.head(), next).flatMap(way -> step(route, next, way));
    }

    private Optional<Route> step(Route route, Cell next, Direction way) {
        boolean canEnter = canTurn(route.head(), route.heading(), way)
                && board.size().contains(next)
                && !closed.contains(next)
                && isSafe(next, route.moves() + 1)
                && !shortCuts.holes().contains(next)
                && (!route.body().contains(next) || shortCuts.isCrossable().test(next));
        return canEnter ? Optional.of(route.then(List.of(next), way)) : Optional.empty();
    }

    /** Offers the routes that end with a wanted move, the shortest first, and returns the first that comes of them. */
    Optional<Route> find(Route from, Predicate<Segment> wanted, Function<Route, Optional<Route>> finish) {
        if (reach == null || !reach.from.equals(from)) {
            reach = new Reach(from);
        }
        Reach positions = reach;
        int tries = 0;
        for (int i = 1; tries < MOST_TRIES && positions.has(i); i++) {
            Position end = positions.found.get(i);
            if (wanted.test(end.move)) {
                tries++;
                Optional<Route> found = finish.apply(from.then(cellsTo(end), end.move.entered()));
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    private boolean canTurn(Cell cell, Direction heading, Direction way) {
        return way == heading || (way != heading.opposite() && !slippery.contains(cell));
    }

    private boolean isSafe(Cell cell, int moves) {
        return moves > THREAT_MOVES || !threats.contains(cell);
    }

    private static List<Cell> cellsTo(Position end) {
        var cells = new ArrayDeque<Cell>();
        for (Position part = end; part.before != null; part = part.before) {
            cells.addFirst(part.move.cell());
        }
        return List.copyOf(cells);
    }

    /** The positions that a snake can come to, the nearest first. They are found as they are asked for. */
    private final class Reach {
        private final Route from;
        private final List<Position> found = new ArrayList<>();
        private final BitSet seen = new BitSet();
        private final CellTable freeAfter = new CellTable(board.size().area());
        private final int length;
        private int done;

        Reach(Route from) {
            this.from = from;
            List<Cell> body = from.body();
            length = body.size();
            // The tail gets a move to spare, since an apple on the way would hold it back.
            for (int i = 0; i < length; i++) {
                freeAfter.set(board.size().indexOf(body.get(i)), i + 1 + from.growthLeft());
            }
            found.add(new Position(new Segment(from.head(), from.heading()), 0, false, null));
        }

        boolean has(int index) {
            for (; index >= found.size() && done < Math.min(found.size(), MOST_POSITIONS); done++) {
                Position here = found.get(done);
                Direction heading = here.move.entered();
                if (done == 0 || !closed.contains(here.move.cell())) {
                    tryToMove(here, heading);
                    if (!here.hasLeapt && !slippery.contains(here.move.cell())) {
                        tryToMove(here, heading.clockwise());
                        tryToMove(here, heading.counterclockwise());
                    }
                }
            }
            return index < found.size();
        }

        private void tryToMove(Position here, Direction way) {
            Cell entered = board.beyond(here.move.cell(), way);
            boolean leaps = shortCuts.canLeap() && canLeap(here, entered, way);
            Cell cell = leaps ? entered.towards(way, 1) : shortCuts.exit(entered);
            int moves = here.moves + 1;
            if (!board.size().contains(cell) || board.walls().contains(cell) || !isSafe(cell, from.moves() + moves)) {
                return;
            }
            int index = board.size().indexOf(cell);
            int key = 4 * index + Direction.ALL.indexOf(way);
            if (seen.get(key)) {
                return;
            }
            boolean meetsBody = moves <= freeAfter.get(index)
                    || (seen.nextSetBit(4 * index) / 4 == index && liesOnThePath(cell, here));
            if (!meetsBody || shortCuts.isCrossable().test(cell)) {
                seen.set(key);
                found.add(new Position(new Segment(cell, way), moves, leaps, here));
            }
        }

        /** A leap is planned only onto free floor with more of that behind it. */
        private boolean canLeap(Position here, Cell over, Direction way) {
            return isFree(over.towards(way, 1))
                    && isFree(over.towards(way, 2))
                    && (board.walls().contains(over)
                            || here.moves + 2 < freeAfter.get(board.size().indexOf(over)));
        }

        private boolean isFree(Cell cell) {
            return board.size().contains(cell)
                    && !closed.contains(cell)
                    && freeAfter.get(board.size().indexOf(cell)) == 0;
        }

        private boolean liesOnThePath(Cell cell, Position last) {
            for (Position part = last; part != null && last.moves - part.moves < length; part = part.before) {
                if (part.move.cell().equals(cell)) {
                    return true;
                }
            }
            return false;
        }
    }
}
