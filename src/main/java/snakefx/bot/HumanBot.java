package snakefx.bot;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import snakefx.engine.Game;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Input;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Rng;
import snakefx.engine.state.SnakeView;

/**
 * A player that plans as the autopilot does, sees creatures 250 ms late, and presses its keys with a person's timing.
 * It aims each key at the middle of the time between two steps, and misses by a normally distributed error. A key that
 * comes after the step turns the snake one step late, whatever lies there. A fatal step waits for the key as it does in
 * a real game.
 */
public final class HumanBot implements TurnSource {
    /** The standard deviation of a key's timing. */
    private static final double ERROR_MILLIS = 40;

    private static final int GRACE_MILLIS = 60;
    private static final int REACTION_MILLIS = 250;

    private final Game game;
    private final Random timing;
    private final boolean hunts;
    private TurnSource planner;
    private Optional<Direction> lateTurn = Optional.empty();

    public HumanBot(Game game, long attempt) {
        this(game, attempt, Optional.of(Hunter.Wishes.NONE).filter(any -> Hunter.suits(game)));
    }

    /** Creates a bot that hunts if it is given wishes, whatever is on the board. */
    public HumanBot(Game game, long attempt, Optional<Hunter.Wishes> wishes) {
        this.game = game;
        // The first numbers of Random are alike for seeds that lie close together, so the seed is scrambled.
        timing = new Random(attempt * 0x9E3779B97F4A7C15L);
        hunts = wishes.isPresent();
        planner = wishes.<TurnSource>map(it -> new Hunter(REACTION_MILLIS, new Rng(attempt), it))
                .orElseGet(() -> new Autopilot(game));
    }

    @Override
    public List<? extends Input> inputs(GameView view) {
        SnakeView snake = game.player();
        // A hunter keeps looking while its key is late.
        List<? extends Input> wanted = hunts || (lateTurn.isEmpty() && snake.nextHeading() == snake.heading())
                ? planner.inputs(game)
                : List.of();
        if (lateTurn.isPresent()) {
            List<Direction> turn = List.of(lateTurn.get());
            lateTurn = Optional.empty();
            // The snake has left the planned path, so a new autopilot plans from where the turn takes it.
            planner = hunts ? planner : new Autopilot(game);
            return turn;
        }
        // A late turn that fell on ice waits in the queue, and nothing can be planned until it is made.
        if (snake.nextHeading() != snake.heading()) {
            return List.of();
        }
        lateTurn = Direction.ALL.stream()
                .filter(way -> way != snake.heading() && wanted.stream().anyMatch(way::equals))
                .findFirst()
                .filter(any -> isLate());
        return wanted.stream()
                .filter(input -> !lateTurn.equals(Optional.of(input)))
                .toList();
    }

    private boolean isLate() {
        double allowed = game.stepMillis() / 2.0 + (game.crashesInNextStep(0) ? GRACE_MILLIS : 0);
        return timing.nextGaussian() * ERROR_MILLIS > allowed;
    }
}
