package snakefx.bot;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;

/** Plans a way over all the plates of a set and through one of its gates, before the tail has left the first plate. */
record GatePlanner(RouteSearch search, List<Cell> plates, List<Cell> gates) {
    /** More plates are taken in one order only, always the nearest next. */
    private static final int MOST_TO_ORDER = 4;

    /** The route goes on for so many cells, lest the snake turn back in the gateway. */
    private static final int BEYOND = 2;

    /** Returns the route that needs the shortest snake, even if this one is too short for it. */
    Optional<Route> through(Route from) {
        return over(plates, from)
                .min(Comparator.comparingInt(this::lengthNeeded).thenComparingInt(Route::moves));
    }

    int lengthNeeded(Route route) {
        return route.moves()
                - 1
                - BEYOND
                - plates.stream().mapToInt(route.path()::lastIndexOf).min().orElse(0);
    }

    private Stream<Route> over(List<Cell> left, Route from) {
        if (left.isEmpty()) {
            return search.find(from, move -> gates.contains(move.cell()), this::beyond).stream();
        }
        Stream<List<Cell>> choices =
                left.size() > MOST_TO_ORDER ? Stream.of(left) : left.stream().map(List::of);
        return choices.flatMap(next -> search.to(from, move -> next.contains(move.cell())).stream())
                .flatMap(leg -> over(
                        left.stream().filter(plate -> !plate.equals(leg.head())).toList(), leg));
    }

    private Optional<Route> beyond(Route inTheGate) {
        return search.step(inTheGate, search.board().beyond(inTheGate.head(), inTheGate.heading()))
                .flatMap(through -> search.onward(through, BEYOND - 1))
                .filter(search::hasAWayOut);
    }
}
