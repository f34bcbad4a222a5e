package snakefx.engine.state;

import snakefx.engine.grid.Cell;
import snakefx.engine.grid.DashKey;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Input;
import snakefx.engine.grid.SnakeChoice;

/** Something that happened in a step. A snake is given by its {@link SnakeView#index()}. */
public sealed interface GameEvent {
    /** An input took effect. A replay is the list of these. */
    sealed interface Acted extends GameEvent {
        int snake();

        Input input();
    }

    /** A snake took a turn from its queue. */
    record Turned(int snake, Direction heading) implements Acted {
        @Override
        public Input input() {
            return heading;
        }
    }

    /** A snake's dash key is otherwise than it was in the last step. */
    record DashKeyChanged(int snake, DashKey input) implements Acted {}

    /** A seat has chosen which of its snakes moves. */
    record SnakeChosen(int snake, SnakeChoice input) implements Acted {}

    record AppleEaten(int snake, Cell cell) implements GameEvent {}

    /** A snake has caught a creature, or has hit a boss, by a bite or in another way. */
    record Caught(int snake, Item creature, boolean isBite) implements GameEvent {}

    record AppleAppeared(Cell cell) implements GameEvent {}

    record ItemMoved(Cell from, Cell to) implements GameEvent {}

    record TwistEvent(EventType type, Cell cell) implements GameEvent {}

    record Died(int snake, Hazard cause) implements GameEvent {}

    /** A snake has left the board alive. */
    record Left(int snake) implements GameEvent {}

    record Won(int snake) implements GameEvent {}
}
