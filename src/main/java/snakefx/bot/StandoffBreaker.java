package snakefx.bot;

import java.util.Optional;
import java.util.stream.Stream;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;

/**
 * Lets a bot lose its patience. Two equal bots give way to each other beside an apple, and would circle it for ever.
 * So after a long time with no apple, a bot that is near a rival now and then takes any safe move in place of its best.
 */
final class StandoffBreaker implements Steering {
    private static final int NEAR = 4;
    private static final int STEPS_PER_SIDESTEP = 3;

    private final Steering bot;
    private final int index;
    private final Rng rng;
    private final SearchGrid emptyBoard;
    private final AppleTimer sinceApple = new AppleTimer();

    StandoffBreaker(Steering bot, SearchGrid emptyBoard, int snake, Rng rng) {
        this.bot = bot;
        this.index = snake;
        this.rng = rng;
        this.emptyBoard = emptyBoard;
    }

    @Override
    public Optional<Direction> turn(GameView game) {
        sinceApple.update(game);
        SnakeView snake = game.snakes().get(index);
        boolean isStandoff = sinceApple.steps(game) > emptyBoard.span()
                && rivals(game, snake).anyMatch(rival -> game.board().distance(snake.head(), rival.head()) <= NEAR);
        return isStandoff && rng.nextInt(STEPS_PER_SIDESTEP) == 0
                ? sidestep(game, snake).or(() -> bot.turn(game))
                : bot.turn(game);
    }

    private Optional<Direction> sidestep(GameView game, SnakeView snake) {
        Outcome now = Outcome.of(game, snake);
        Direction way = now.ways().get(rng.nextInt(now.ways().size()));
        return now.after(way)
                .filter(next -> !game.hasBody(next.entered())
                        && rivals(game, snake)
                                .allMatch(rival -> game.board().distance(next.entered(), rival.head()) > 1)
                        && new EscapeCheck(game, snake, emptyBoard).roomIn(next.game()) == EscapeCheck.ENDLESS)
                .map(next -> way);
    }

    private static Stream<? extends SnakeView> rivals(GameView game, SnakeView snake) {
        return game.living().filter(other -> !other.equals(snake));
    }
}
