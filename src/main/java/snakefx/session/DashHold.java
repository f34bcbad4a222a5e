package snakefx.session;

import java.util.Optional;
import snakefx.engine.grid.DashKey;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;

/**
 * A person's hold on the dash key. A press lasts for some steps however soon it ends, so that no tap is lost between
 * two.
 */
public final class DashHold {
    private boolean isDown;
    private int pressedAt;
    private int leastSteps;

    public void press(GameView game, int steps) {
        isDown = true;
        pressedAt = game.steps();
        leastSteps = steps;
    }

    public void release() {
        isDown = false;
    }

    /** Returns the input that brings a seat's key in the game into line with this hold, if that takes any. */
    public Optional<DashKey> inputFor(GameView game, int seat) {
        if (game.steps() < pressedAt || game.steps() >= pressedAt + leastSteps) {
            leastSteps = 0;
        }
        SnakeView snake = game.snakes().get(seat);
        boolean holds = isDown || leastSteps > 0;
        return snake.alive() && holds != snake.holdsDashKey() ? Optional.of(DashKey.of(holds)) : Optional.empty();
    }
}
