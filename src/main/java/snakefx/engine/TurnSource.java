package snakefx.engine;

import java.util.Optional;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;

/** A source of turns for one snake. It is asked once before each step. */
public interface TurnSource {
    Optional<Direction> turn(GameView game);
}
