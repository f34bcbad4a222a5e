package snakefx.engine;

import java.util.List;
import snakefx.engine.grid.Input;
import snakefx.engine.state.GameView;

/** Gives one snake its turns. Every seat of a game has one: a person's keys, a bot or a replay. */
public interface TurnSource {
    /** The source for a person. Their keys enter the snake's queue as they are pressed, so this source adds no turn. */
    TurnSource KEYS = game -> List.of();

    /** Returns the inputs for the next step, or none to go on as before. The source is asked once before each step. */
    List<? extends Input> inputs(GameView game);

    /** Returns whether the turn for the next step is known yet. A session takes no step until it is. */
    default boolean isReady(GameView game) {
        return true;
    }
}
