package snakefx.engine;

import java.util.Optional;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;

/** Gives one snake its turns. Every seat of a game has one: a person's keys, a bot or a replay. */
public interface TurnSource {
    /** The source for a person. Their keys enter the snake's queue as they are pressed, so this source adds no turn. */
    TurnSource KEYS = game -> Optional.empty();

    /** Returns the turn for the next step, or empty to go straight on. The source is asked once before each step. */
    Optional<Direction> turn(GameView game);

    /** Returns whether the turn for the next step is known yet. A session takes no step until it is. */
    default boolean isReady(GameView game) {
        return true;
    }
}
