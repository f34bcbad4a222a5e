package snakefx.bot;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;

/**
 * A general player, for mazes, twists and matches. It takes the shortest path to food, or to a useful push, after which
 * the snake still has a way out. With no such path it plays for time, where there is most room.
 */
final class SafePathBot implements TurnSource {
    /** How many of the nearest pieces of food are tried. */
    private static final int TRIES = 4;

    private final SearchGrid emptyBoard;
    private final int index;
    private final Rng rng;
    private int applesSeen;
    private int lastAppleStep;

    SafePathBot(Board board, int snake, Rng rng) {
        this.emptyBoard = new SearchGrid(board);
        this.index = snake;
        this.rng = rng;
    }

    @Override
    public Optional<Direction> turn(GameView game) {
        return plan(game).stream()
                .findFirst()
                .flatMap(cell ->
                        game.board().directionTo(game.snakes().get(index).head(), cell));
    }

    /** Returns the cells to enter. The list is empty if every move is fatal. */
    List<Cell> plan(GameView game) {
        SnakeView snake = game.snakes().get(index);
        SearchGrid grid = emptyBoard.withGame(game);
        var escape = new EscapeCheck(game, snake, emptyBoard);
        List<Integer> moves = uncontestedMoves(game, snake, grid);
        int wanted = roomWanted(game, snake);
        return pathsWorthTaking(game, snake, grid, moves).stream()
                .filter(path -> escape.roomAfter(path) >= wanted)
                .findFirst()
                .or(() -> playForTime(moves, escape))
                .orElse(List.of())
                .stream()
                .map(grid::cellAt)
                .toList();
    }

    /** The shortest path may be a trap where one by another first move is not, so each first move is searched. */
    private static List<List<Integer>> pathsWorthTaking(
            GameView game, SnakeView snake, SearchGrid grid, List<Integer> moves) {
        BitSet food = grid.food(game);
        List<PushPlanner.Push> pushes = PushPlanner.usefulPushes(game, grid);
        var paths = new ArrayList<List<Integer>>();
        pushes.stream()
                .filter(push -> push.from() == grid.indexOf(snake.head()))
                .forEach(push -> paths.add(List.of(push.item())));
        for (int move : moves) {
            FloodFill fill = FloodFill.after(grid, snake, move, food::get);
            fill.cells().filter(food::get).limit(TRIES).forEach(cell -> paths.add(fill.pathTo(cell)));
            pushes.stream()
                    .filter(push -> fill.stepsTo(push.from()) != SearchGrid.NEVER)
                    .forEach(push -> paths.add(Stream.concat(fill.pathTo(push.from()).stream(), Stream.of(push.item()))
                            .toList()));
        }
        paths.sort(Comparator.comparingInt(List::size));
        return paths;
    }

    /** The longer no safe path comes up, the less room is enough. The last apple needs none. */
    private int roomWanted(GameView game, SnakeView snake) {
        if (game.applesEaten() != applesSeen) {
            applesSeen = game.applesEaten();
            lastAppleStep = game.steps();
        }
        int laps = (game.steps() - lastAppleStep) / game.room();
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
                .filter(other -> !other.equals(snake))
                .flatMap(other -> grid.moves(other).stream())
                .collect(Collectors.toSet());
        List<Integer> moves = grid.moves(snake);
        List<Integer> clear =
                moves.stream().filter(cell -> !contested.contains(cell)).toList();
        return clear.isEmpty() ? moves : clear;
    }
}
