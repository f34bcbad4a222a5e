package snakefx.bot;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
            Cell cell,
            Direction heading,
            int moves,
            boolean hasLeapt,
            @Nullable Position before) {}

    private final Board board;
    private final CellSet closed;
    private final CellSet threats;
    private final CellSet slippery;
    private final ShortCuts shortCuts;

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
            Stream.of(route.heading().counterclockwise(), route.heading().clockwise(), route.heading())
                    .flatMap(way -> step(route, board.beyond(route.head(), way)).stream())
                    .forEach(routes::push);
        }
        return Optional.empty();
    }

    /** Returns a route with one more move, if the snake can make that. */
    Optional<Route> step(Route route, Cell next) {
        return board.directionTo(route.head(), next)
                .filter(way -> canTurn(route.head(), route.heading(), way))
                .filter(any -> board.size().contains(next)
                        && !closed.contains(next)
                        && isSafe(next, route.moves() + 1)
                        && !shortCuts.holes().contains(next)
                        && (!route.body().contains(next)
                                || shortCuts.isCrossable().test(next)))
                .map(way -> route.then(List.of(next), way));
    }

    /** Offers the routes that end with a wanted move, the shortest first, and returns the first that comes of them. */
    Optional<Route> find(Route from, Predicate<Segment> wanted, Function<Route, Optional<Route>> finish) {
        // The tail gets a move to spare, since an apple on the way would hold it back.
        var freeAfter = new CellTable(board.size().area());
        List<Cell> body = from.body();
        for (int i = 0; i < body.size(); i++) {
            freeAfter.set(board.size().indexOf(body.get(i)), i + 1 + from.growthLeft());
        }
        var seen = new BitSet();
        var queue = new ArrayDeque<>(List.of(new Position(from.head(), from.heading(), 0, false, null)));
        int tries = 0;
        for (int done = 0; !queue.isEmpty() && done < MOST_POSITIONS && tries < MOST_TRIES; done++) {
            Position here = queue.remove();
            for (Direction way : List.of(here.heading, here.heading.clockwise(), here.heading.counterclockwise())) {
                Position next = moved(here, way, freeAfter);
                int cell = board.size().indexOf(next.cell);
                int key = 4 * cell + Direction.ALL.indexOf(way);
                if (!canMake(next, here, from)
                        || seen.get(key)
                        || ((next.moves <= freeAfter.get(cell)
                                        || (seen.nextSetBit(4 * cell) / 4 == cell && crossesItself(next, body.size())))
                                && !shortCuts.isCrossable().test(next.cell))) {
                    continue;
                }
                seen.set(key);
                if (wanted.test(new Segment(next.cell, way))) {
                    tries++;
                    Optional<Route> found = finish.apply(from.then(cellsTo(next), way));
                    if (found.isPresent()) {
                        return found;
                    }
                }
                if (!closed.contains(next.cell)) {
                    queue.add(next);
                }
            }
        }
        return Optional.empty();
    }

    /** A leap is planned only onto free floor with more of that behind it. */
    private Position moved(Position here, Direction way, CellTable freeAfter) {
        Cell entered = board.beyond(here.cell, way);
        boolean leaps = shortCuts.canLeap()
                && isFree(here.cell.towards(way, 2), freeAfter)
                && isFree(here.cell.towards(way, 3), freeAfter)
                && (board.walls().contains(entered)
                        || here.moves + 2 < freeAfter.get(board.size().indexOf(entered)));
        return new Position(
                leaps ? here.cell.towards(way, 2) : shortCuts.exit(entered), way, here.moves + 1, leaps, here);
    }

    private boolean isFree(Cell cell, CellTable freeAfter) {
        return board.size().contains(cell)
                && !closed.contains(cell)
                && freeAfter.get(board.size().indexOf(cell)) == 0;
    }

    private boolean canMake(Position next, Position here, Route from) {
        return board.size().contains(next.cell)
                && !board.walls().contains(next.cell)
                && canTurn(here.cell, here.heading, next.heading)
                && (!here.hasLeapt || here.heading == next.heading)
                && isSafe(next.cell, from.moves() + next.moves);
    }

    private boolean canTurn(Cell cell, Direction heading, Direction way) {
        return way == heading || (way != heading.opposite() && !slippery.contains(cell));
    }

    private boolean isSafe(Cell cell, int moves) {
        return moves > THREAT_MOVES || !threats.contains(cell);
    }

    private static boolean crossesItself(Position end, int length) {
        for (Position part = end.before; part != null && end.moves - part.moves <= length; part = part.before) {
            if (part.cell.equals(end.cell)) {
                return true;
            }
        }
        return false;
    }

    private static List<Cell> cellsTo(Position end) {
        var cells = new ArrayDeque<Cell>();
        for (Position part = end; part.before != null; part = part.before) {
            cells.addFirst(part.cell);
        }
        return List.copyOf(cells);
    }
}
