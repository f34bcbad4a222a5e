package snakefx.engine.state;

import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;

/** Something that happened in a step. A snake is given by its {@link SnakeView#index()}. */
public sealed interface GameEvent {
    /** A snake took a turn from its queue. A replay is the list of these. */
    record Turned(int snake, Direction heading) implements GameEvent {}

    record AppleEaten(int snake, Cell cell) implements GameEvent {}

    record AppleAppeared(Cell cell) implements GameEvent {}

    record ItemMoved(Cell from, Cell to) implements GameEvent {}

    record TwistEvent(EventType type, Cell cell) implements GameEvent {}

    record Died(int snake, Hazard cause) implements GameEvent {}

    record Won(int snake) implements GameEvent {}
}
