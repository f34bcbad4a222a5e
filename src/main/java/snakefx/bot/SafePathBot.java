package snakefx.bot;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.GridSearch;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;

/**
 * A general player, for mazes, twists and matches. It takes the shortest path to food, or to a useful push, after which
 * the snake still has a way out. With no such path it plays for time, where there is most room.
 */
final class SafePathBot implements Planner {
    /** A search of this many cells covers a board of 100x100, and leaves most of a frame to spare. */
    static final int SEARCH_LIMIT = 10_000;

    /** How many of the nearest pieces of food are tried. */
    private static final int TRIES = 4;

    /** A path, and the steps that it leaves to go if it ends short of its goal. */
    private record Route(List<Integer> path, int stepsLeft) {
        boolean isPartial() {
            return stepsLeft > 0;
        }
    }

    private final Survey survey;
    private final int index;
    private final Rng rng;
    private final AppleTimer sinceApple = new AppleTimer();
    /** The partial route that the snake is on. A bot that chose a new one in every step could go round in circles. */
    private List<Integer> journey = List.of();

    SafePathBot(Survey survey, int snake, Rng rng) {
        this.survey = survey;
        this.index = snake;
        this.rng = rng;
    }

    @Override
    public List<Cell> plan(GameView game) {
        SnakeView snake = game.snakes().get(index);
        SearchGrid grid = survey.grid(game);
        var escape = new EscapeCheck(game, snake, survey.emptyBoard());
        List<Integer> moves = uncontestedMoves(game, snake, grid);
        int wanted = roomWanted(game, snake);
        Predicate<List<Integer>> isSafe = path -> escape.roomAfter(path) >= wanted;
        return Optional.of(journey.subList(journey.indexOf(grid.indexOf(snake.head())) + 1, journey.size()))
                .filter(rest -> !rest.isEmpty() && moves.contains(rest.get(0)) && isSafe.test(rest))
                .or(() -> choose(directRoute(game, snake, grid, moves), isSafe))
                .or(() -> choose(routesWorthTaking(game, snake, grid, moves), isSafe))
                .or(() -> playForTime(moves, escape))
                .orElse(List.of())
                .stream()
                .map(grid::cellAt)
                .toList();
    }

    private Optional<List<Integer>> choose(List<Route> routes, Predicate<List<Integer>> isSafe) {
        Optional<Route> chosen =
                routes.stream().filter(route -> isSafe.test(route.path())).findFirst();
        journey = chosen.filter(Route::isPartial).map(Route::path).orElse(List.of());
        return chosen.map(Route::path);
    }

    /**
     * Returns a route on which every step leads nearer to the food, if there is one. It is the first that the full
     * search would offer, and takes a small part of the time to find.
     */
    private List<Route> directRoute(GameView game, SnakeView snake, SearchGrid grid, List<Integer> moves) {
        int head = grid.indexOf(snake.head());
        GridSearch fromFood = survey.fromFood(game);
        int least = moves.stream().mapToInt(fromFood::stepsTo).min().orElse(GridSearch.NEVER);
        if (least == GridSearch.NEVER || !PushPlanner.usefulPushes(game, grid).isEmpty()) {
            return List.of();
        }
        for (int move :
                moves.stream().filter(it -> fromFood.stepsTo(it) == least).toList()) {
            GridSearch search = new GridSearch(
                            game.board(),
                            (from, to, way, steps) -> fromFood.stepsTo(to) == least + 1 - steps
                                    && to != head
                                    && grid.opensAt(to) <= steps)
                    .from(move, 1)
                    .until(next -> fromFood.stepsTo(next) == 0);
            if (search.isStopped()) {
                return List.of(
                        new Route(search.pathTo(search.frontier().findFirst().orElseThrow()), 0));
            }
        }
        return List.of();
    }

    /** The shortest path may be a trap where one by another first move is not, so each first move is searched. */
    private static List<Route> routesWorthTaking(GameView game, SnakeView snake, SearchGrid grid, List<Integer> moves) {
        BitSet food = grid.food(game);
        List<PushPlanner.Push> pushes = PushPlanner.usefulPushes(game, grid);
        var routes = new ArrayList<Route>();
        Consumer<List<Integer>> addWhole = path -> routes.add(new Route(path, 0));
        pushes.stream()
                .filter(push -> push.from() == grid.indexOf(snake.head()))
                .forEach(push -> addWhole.accept(List.of(push.item())));
        for (int move : moves) {
            GridSearch fill = grid.search(move, grid.indexOf(snake.head()), 1, food);
            var nearest = new ArrayList<Integer>();
            int wanted = Math.min(TRIES, food.cardinality());
            fill.until(next -> {
                if (food.get(next) && nearest.size() < wanted) {
                    nearest.add(next);
                }
                return fill.size() > grid.searchLimit() || (nearest.size() == wanted && pushes.isEmpty());
            });
            nearest.stream().map(fill::pathTo).forEach(addWhole);
            pushes.stream()
                    .filter(push -> fill.contains(push.from()))
                    .map(push -> Stream.concat(fill.pathTo(push.from()).stream(), Stream.of(push.item()))
                            .toList())
                    .forEach(addWhole);
            if (fill.size() > grid.searchLimit()) {
                IntStream goals =
                        IntStream.concat(food.stream(), pushes.stream().mapToInt(PushPlanner.Push::from));
                routeTowards(goals, fill, grid, move).ifPresent(routes::add);
            }
        }
        routes.sort(Comparator.comparing(Route::isPartial)
                .thenComparingInt(route -> route.path().size() + route.stepsLeft()));
        return routes;
    }

    /** If a search was cut short, returns the way to its frontier that leads towards the nearest goal beyond it. */
    private static Optional<Route> routeTowards(IntStream goals, GridSearch fill, SearchGrid grid, int start) {
        return goals.filter(goal -> fill.stepsTo(goal) == GridSearch.NEVER)
                .boxed()
                .min(Comparator.comparingInt(goal -> grid.distance(start, goal)))
                .flatMap(goal -> fill.frontier()
                        .boxed()
                        .min(Comparator.comparingInt(cell -> fill.stepsTo(cell) + grid.distance(cell, goal)))
                        .map(cell -> new Route(fill.pathTo(cell), grid.distance(cell, goal))));
    }

    /** The longer no safe path comes up, the less room is enough. The last apple needs none. */
    private int roomWanted(GameView game, SnakeView snake) {
        if (sinceApple.update(game)) {
            journey = List.of();
        }
        int laps = sinceApple.steps(game) / game.room();
        if (laps >= 3 || snake.length() + 1 >= game.room()) {
            return 0;
        }
        return laps == 0 ? EscapeCheck.ENDLESS : snake.length() / laps;
    }

    /** Chance decides between equal moves, so that the snake does not go round one loop for ever. */
    private Optional<List<Integer>> playForTime(List<Integer> moves, EscapeCheck escape) {
        var shuffled = new ArrayList<>(moves);
        Collections.rotate(shuffled, rng.nextInt(6));
        return shuffled.stream().map(List::of).max(Comparator.comparingInt(escape::roomAfter));
    }

    /** Returns the moves that no other head can make too, or all moves if there is none. */
    private static List<Integer> uncontestedMoves(GameView game, SnakeView snake, SearchGrid grid) {
        Set<Integer> contested = game.living()
                .filter(other -> !other.equals(snake) && game.board().distance(snake.head(), other.head()) <= 2)
                .flatMap(other -> grid.moves(other).stream())
                .collect(Collectors.toSet());
        List<Integer> moves = grid.moves(snake);
        List<Integer> clear =
                moves.stream().filter(cell -> !contested.contains(cell)).toList();
        return clear.isEmpty() ? moves : clear;
    }
}
