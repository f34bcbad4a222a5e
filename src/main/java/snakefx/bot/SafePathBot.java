package snakefx.bot;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;

/**
 * A general player, for mazes, twists and matches. It takes the shortest way to food after which the snake still has a
 * way out. With no such way it plays for time, where there is most room.
 */
final class SafePathBot implements TurnSource {
    /** How many of the nearest bites are tried. */
    private static final int TRIES = 4;

    private final SearchGrid emptyBoard;
    private final int index;
    private final Rng rng;

    private int applesSeen;
    private int hungrySince;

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

    /** The cells to enter. It is empty if every move is fatal. */
    List<Cell> plan(GameView game) {
        SnakeView snake = game.snakes().get(index);

        SearchGrid grid = emptyBoard.withGame(game);
        var escape = new EscapeCheck(game, snake, emptyBoard);
        List<Integer> moves = uncontested(game, snake, grid);
        BitSet food = grid.food(game);
        // The shortest way may be a trap where one by another first move is not.
        List<List<Integer>> paths = moves.stream()
                .map(move -> FloodFill.after(grid, snake, move, food::get))
                .flatMap(fill -> fill.cells().filter(food::get).limit(TRIES).mapToObj(fill::pathTo))
                .sorted(Comparator.comparingInt(List::size))
                .toList();
        int wanted = roomWanted(game, snake);
        return paths.stream()
                .filter(path -> escape.roomAfter(path) >= wanted)
                .findFirst()
                .or(() -> playForTime(moves, escape))
                .orElse(List.of())
                .stream()
                .map(grid::cellAt)
                .toList();
    }

    /** The longer a safe way fails to come, the less room is enough. The last apple needs none. */
    private int roomWanted(GameView game, SnakeView snake) {
        if (game.applesEaten() != applesSeen) {
            applesSeen = game.applesEaten();
            hungrySince = game.steps();
        }
        int laps = (game.steps() - hungrySince) / game.room();
        if (laps >= 3 || snake.length() + 1 >= game.room()) {
            return 0;
        }
        return laps == 0 ? EscapeCheck.ENDLESS : snake.length() / laps;
    }

    /** Chance decides between equals, so that the snake does not go round one loop for ever. */
    private Optional<List<Integer>> playForTime(List<Integer> moves, EscapeCheck escape) {
        var shuffled = new ArrayList<>(moves);
        Collections.rotate(shuffled, rng.nextInt(6));
        return shuffled.stream().map(List::of).max(Comparator.comparingInt(escape::roomAfter));
    }

    /** The moves that no other head can make too, if there are any. */
    private static List<Integer> uncontested(GameView game, SnakeView snake, SearchGrid grid) {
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
