package snakefx.replay;

import java.util.List;
import snakefx.engine.grid.Direction;

/** One try at a puzzle, from its start. */
public record PuzzleAttempt(List<Direction> moves, boolean hadAHint) {
    public PuzzleAttempt {
        moves = List.copyOf(moves);
    }
}
