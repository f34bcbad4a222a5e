package snakefx.profile;

import java.util.List;
import java.util.Optional;
import snakefx.bot.Solver;
import snakefx.common.Message;
import snakefx.content.Puzzle;
import snakefx.engine.PuzzleMove;
import snakefx.engine.grid.Direction;
import snakefx.player.PuzzleProgress;
import snakefx.session.PuzzleSession;

/** Plays a puzzle for the player's progress, in the window or the terminal. A puzzle enters no high score. */
public record PuzzlePlay(PuzzleSession session, Store<PuzzleProgress> progress) {
    /** Makes a move as {@link PuzzleSession#move} does, and stores a built-in puzzle that it solves. */
    public Optional<PuzzleMove> move(Direction key) {
        Optional<PuzzleMove> move = session.move(key);
        if (move.isPresent() && session.isSolved()) {
            boolean earnsCrown = session.earnsCrown();
            puzzle().ifPresent(puzzle -> progress.change(old -> old.withSolved(puzzle, earnsCrown)));
        }
        return move;
    }

    /** Returns the built-in puzzle that is played. One with other twists than its own is another puzzle. */
    public Optional<Puzzle> puzzle() {
        return Puzzle.of(session.level())
                .filter(it -> it.setup().twists().equals(session.setup().twists()));
    }

    public Optional<Puzzle> next() {
        return puzzle().flatMap(progress.value()::next);
    }

    /** Returns how a solved puzzle went. */
    public Message verdict() {
        String key = session.earnsCrown() ? "crowned" : session.moves() <= session.fewestMoves() ? "hinted" : "solved";
        return new Message("puzzle." + key, List.of(session.moves(), session.fewestMoves()));
    }

    /** Returns a solver's answer as a hint. */
    public static Message hint(Solver.Answer answer) {
        if (!(answer instanceof Solver.Answer.Solution solution)) {
            return new Message(
                    answer instanceof Solver.Answer.GaveUp ? "puzzle.too-large" : "puzzle.unsolvable", List.of());
        }
        return solution.movesBack() > 0
                ? new Message("puzzle.go-back", List.of(solution.movesBack()))
                : new Message(
                        "puzzle.go." + solution.moves().get(0).letter(),
                        List.of(solution.moves().size()));
    }
}
