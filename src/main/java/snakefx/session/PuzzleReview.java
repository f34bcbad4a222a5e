package snakefx.session;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import snakefx.bot.Solver;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.content.level.LevelException;
import snakefx.content.level.PuzzlePieces;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Position;

/** Asks the solver what a puzzle's author wants to know. */
public final class PuzzleReview {
    private PuzzleReview() {}

    /** Returns a puzzle's first position, or throws a {@link LevelException}. */
    public static Position startOf(Level puzzle) {
        return new Game(Setup.of(Mode.CLASSIC, puzzle).rules(), 0).position();
    }

    /** Returns the pieces without which a puzzle still takes its fewest moves. */
    public static Stream<List<Cell>> idlePieces(Level puzzle, int fewestMoves, BooleanSupplier isCancelled) {
        return PuzzlePieces.of(puzzle).stream()
                .filter(piece -> takes(fewestMoves, PuzzlePieces.without(piece, puzzle), isCancelled));
    }

    private static boolean takes(int moves, Level puzzle, BooleanSupplier isCancelled) {
        try {
            return Solver.solve(startOf(puzzle), isCancelled) instanceof Solver.Answer.Solution solution
                    && solution.moves().size() == moves;
        } catch (LevelException unplayable) {
            return false;
        }
    }
}
