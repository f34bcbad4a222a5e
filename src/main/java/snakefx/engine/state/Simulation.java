package snakefx.engine.state;

import java.util.List;
import snakefx.engine.grid.Input;

/** A game that can be played on. A bot gets one from {@link GameView#simulate} to see what its moves would do. */
public interface Simulation extends GameView {
    /** Returns a simulation that plays on exactly as this one would. Neither affects the other. */
    Simulation copy();

    /** Queues an input for a snake, and returns whether the snake can take it. */
    boolean turn(int snake, Input input);

    /** Takes one step, and returns what happened in it. A game that is over stays as it is. */
    List<GameEvent> step();
}
