package snakefx.engine.state;

import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;

/** Something that happened in a step. Snakes are named by their place in {@link GameView#snakes()}. */
public sealed interface GameEvent {
    record Turned(int snake, Direction heading) implements GameEvent {}

    record AppleEaten(int snake, Cell cell) implements GameEvent {}

    record AppleAppeared(Cell cell) implements GameEvent {}

    /** A thing moved. */
    record Flew(Cell from, Cell to) implements GameEvent {}

    /** Points for something other than an apple. */
    record Rewarded(int snake, int points) implements GameEvent {}

    /** The snake ate something that it should not have. */
    record Sickened(int snake) implements GameEvent {}

    record Died(int snake, Hazard cause) implements GameEvent {}

    record Won(int snake) implements GameEvent {}
}
