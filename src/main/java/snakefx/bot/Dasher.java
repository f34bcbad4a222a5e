package snakefx.bot;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.DashKey;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Input;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Simulation;
import snakefx.engine.state.SnakeView;

/**
 * Holds the dash key for a bot while it races a rival for an apple, and only where both moves are safe.
 *
 * @param dashes false for a bot that only lets go of a key that a person has left held
 */
record Dasher(Steering bot, SearchGrid emptyBoard, int index, boolean dashes) implements TurnSource {
    /** A rival that is at most this many moves farther from the apple may still get it. */
    private static final int CLOSE_RACE = 4;

    /** A rival's head can come this near in a step, if it dashes too. */
    private static final int REACH = 2;

    @Override
    public List<Input> inputs(GameView game) {
        SnakeView snake = game.snakes().get(index);
        Optional<Direction> turn = bot.turn(game);
        Direction way = turn.orElse(snake.heading());
        boolean holds = dashes && gainsInARace(game, snake, way) && isSafe(game, snake, way);
        return Stream.<Input>concat(
                        Stream.of(DashKey.of(holds)).filter(any -> holds != snake.holdsDashKey()), turn.stream())
                .toList();
    }

    private boolean gainsInARace(GameView game, SnakeView snake, Direction way) {
        Board board = game.board();
        Cell second = board.beyond(board.beyond(snake.head(), way), way);
        return game.apples().stream()
                .min(Comparator.comparingInt(apple -> board.distance(snake.head(), apple)))
                .filter(apple -> board.distance(second, apple) == board.distance(snake.head(), apple) - 2)
                .filter(apple -> rivals(game)
                        .anyMatch(rival -> board.distance(rival.head(), apple)
                                <= board.distance(snake.head(), apple) + CLOSE_RACE))
                .isPresent();
    }

    /** A simulation has no rivals in it, so those are looked at apart. */
    private boolean isSafe(GameView game, SnakeView snake, Direction way) {
        Simulation future = game.simulate(snake);
        future.turn(index, DashKey.PRESSED);
        future.turn(index, way);
        future.step();
        SnakeView moved = future.snakes().get(index);
        return moved.advanced() == 2
                && !game.hasBody(moved.head())
                && rivals(game).allMatch(rival -> game.board().distance(rival.head(), moved.head()) > REACH)
                && new EscapeCheck(game, snake, emptyBoard).roomIn(future) == EscapeCheck.ENDLESS;
    }

    private Stream<SnakeView> rivals(GameView game) {
        return game.living().filter(other -> other.owner() != index);
    }
}
