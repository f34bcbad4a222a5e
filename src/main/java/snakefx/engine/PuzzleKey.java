package snakefx.engine;

import java.util.ArrayList;
import java.util.List;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Input;
import snakefx.engine.grid.SnakeChoice;

/** A move that a player asks for in a puzzle. */
public record PuzzleKey(int snake, Direction way) {
    /** Returns the inputs for some moves from a puzzle's start, with a choice wherever the snake changes. */
    public static List<Input> inputsOf(List<PuzzleKey> keys) {
        var inputs = new ArrayList<Input>();
        int chosen = 0;
        for (PuzzleKey key : keys) {
            if (key.snake != chosen) {
                chosen = key.snake;
                inputs.add(SnakeChoice.ALL.get(chosen));
            }
            inputs.add(key.way);
        }
        return inputs;
    }
}
