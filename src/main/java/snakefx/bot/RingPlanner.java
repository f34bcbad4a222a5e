package snakefx.bot;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;

/** Plans the plainest coil: go to a creature, and then once round it as tightly as can be. */
record RingPlanner(RouteSearch search, List<Cell> walls) {
    /** The eight cells round a centre, clockwise. */
    private static final List<Cell> RING = List.of(
            new Cell(-1, -1),
            new Cell(0, -1),
            new Cell(1, -1),
            new Cell(1, 0),
            new Cell(1, 1),
            new Cell(0, 1),
            new Cell(-1, 1),
            new Cell(-1, 0));

    Optional<Route> round(List<Cell> centres, Route from) {
        Function<Route, Optional<Route>> close = route -> centres.stream()
                .filter(centre -> ringOf(centre).contains(route.head()))
                .flatMap(centre -> Stream.of(1, -1).flatMap(turn -> walk(route, centre, turn).stream()))
                .min(Comparator.comparingInt(Route::moves));
        Set<Cell> rings =
                centres.stream().flatMap(centre -> ringOf(centre).stream()).collect(Collectors.toSet());
        return centres.isEmpty()
                ? Optional.empty()
                : close.apply(from)
                        .or(() -> search.find(
                                from, move -> rings.contains(move.cell()) && search.isOpen(move.cell()), close));
    }

    private Optional<Route> walk(Route from, Cell centre, int turn) {
        List<Cell> ring = ringOf(centre);
        Optional<Route> route = Optional.of(from);
        for (int moves = 0; moves < ring.size() && route.isPresent(); moves++) {
            Route soFar = route.get();
            if (soFar.moves() > 0 && encloses(soFar, centre)) {
                return route.filter(search::hasAWayOut);
            }
            route = search.step(soFar, ring.get(Math.floorMod(ring.indexOf(soFar.head()) + turn, ring.size())));
        }
        return Optional.empty();
    }

    private boolean encloses(Route route, Cell centre) {
        return Direction.ALL.stream()
                .map(way -> search.board().nextFloor(centre, way))
                .flatMap(Optional::stream)
                .allMatch(side -> route.body().contains(side) || walls.contains(side));
    }

    private static List<Cell> ringOf(Cell centre) {
        return RING.stream()
                .map(offset -> new Cell(centre.x() + offset.x(), centre.y() + offset.y()))
                .toList();
    }
}
