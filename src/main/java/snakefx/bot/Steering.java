package snakefx.bot;

import java.util.List;
import java.util.Optional;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;

/** A source that only turns, and at most once in a step. */
public interface Steering extends TurnSource {
    /** Returns the turn for the next step, or empty to go straight on. */
    Optional<Direction> turn(GameView game);

    @Override
    default List<Direction> inputs(GameView game) {
        return turn(game).map(List::of).orElse(List.of());
    }
}
