package snakefx.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import snakefx.bot.Solver;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.engine.Game;
import snakefx.engine.PuzzleMove;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;

/** Plays a puzzle one move at a time, with no clock. It keeps every position, so that any move can be undone. */
public final class PuzzleSession {
    private final Setup setup;
    private final List<Game> positions = new ArrayList<>();
    private boolean hadAHint;

    public PuzzleSession(Setup setup) {
        this.setup = setup;
        positions.add(new Game(setup.rules(), 0));
    }

    public Setup setup() {
        return setup;
    }

    public Level level() {
        return setup.level().orElseThrow();
    }

    /** Returns the position. It never changes, since each move leads to a new one. */
    public GameView game() {
        return last();
    }

    public Game copyOfGame() {
        return last().copy();
    }

    public int moves() {
        return positions.size() - 1;
    }

    /** Returns the fewest moves, as the level states them. */
    public int fewestMoves() {
        return level().keys().puzzle().orElseThrow();
    }

    public boolean isSolved() {
        return last().status() == Status.WON;
    }

    public boolean earnsCrown() {
        return isSolved() && !hadAHint && moves() <= fewestMoves();
    }

    /** Makes a move. The result is empty, and nothing changes, if the move would kill or never end. */
    public Optional<PuzzleMove> move(Direction key) {
        Optional<PuzzleMove> move = isSolved() ? Optional.empty() : PuzzleMove.of(last(), key);
        move.ifPresent(it -> positions.add(it.after()));
        return move;
    }

    /** Takes the last move back, and returns whether there was one. */
    public boolean undo() {
        boolean hasMove = moves() > 0;
        if (hasMove) {
            positions.remove(moves());
        }
        return hasMove;
    }

    /** Begins a new attempt, against which earlier hints do not count. */
    public void restart() {
        positions.subList(1, positions.size()).clear();
        hadAHint = false;
    }

    /** Returns the search for a hint in this position. Another thread runs it, and tells it when to give up. */
    public Function<BooleanSupplier, Solver.Answer> askForHint() {
        hadAHint = true;
        List<Game> history = List.copyOf(positions);
        return isCancelled -> Solver.solveFromLatest(history, isCancelled);
    }

    private Game last() {
        return positions.get(moves());
    }
}
