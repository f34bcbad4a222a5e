package snakefx.bot;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;

/**
 * The weakest opponent, which errs as a person does. It takes a moment to notice a new apple, looks only one cell
 * ahead, and now and then misses a turn.
 */
final class EasyBot implements Steering {
    private static final int STEPS_PER_LAPSE = 7;
    /** A lapse that would be fatal is still noticed, except for one in this many. */
    private static final int LAPSES_PER_CRASH = 3;

    private static final int SLOWEST_REACTION = 5;

    private final int index;
    private final Rng rng;
    private final AppleTimer sinceApple = new AppleTimer();
    private int searchingUntil;

    EasyBot(int snake, Rng rng) {
        this.index = snake;
        this.rng = rng;
    }

    @Override
    public Optional<Direction> turn(GameView game) {
        SnakeView snake = game.snakes().get(index);
        if (sinceApple.update(game)) {
            searchingUntil = game.steps() + 1 + rng.nextInt(SLOWEST_REACTION);
        }
        boolean lapse = rng.nextInt(STEPS_PER_LAPSE) == 0;
        if (game.isClear(snake, snake.heading())
                ? lapse || game.steps() < searchingUntil
                : lapse && rng.nextInt(LAPSES_PER_CRASH) == 0) {
            return Optional.empty();
        }
        Direction right = snake.heading().clockwise();
        return Stream.of(snake.heading(), right, right.opposite())
                .filter(way -> game.isClear(snake, way))
                .min(Comparator.comparingInt(way -> toApple(game, game.board().beyond(snake.head(), way))));
    }

    private static int toApple(GameView game, Cell cell) {
        return game.apples().stream()
                .mapToInt(apple -> game.board().distance(cell, apple))
                .min()
                .orElse(0);
    }
}
