package snakefx.replay;

import java.util.List;
import snakefx.engine.grid.Input;

/** One try at a puzzle, from its start. */
public record PuzzleAttempt(List<Input> moves, boolean hadAHint) {
    public PuzzleAttempt {
        moves = List.copyOf(moves);
    }
}
