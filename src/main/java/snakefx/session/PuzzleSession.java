package snakefx.session;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import snakefx.bot.Solver;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.engine.Game;
import snakefx.engine.PuzzleMove;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;
import snakefx.replay.PuzzleAttempt;

/** Plays a puzzle one move at a time, with no clock. It keeps every position, so that any move can be undone. */
public final class PuzzleSession {
    private final Setup setup;
    private final List<Game> positions = new ArrayList<>();
    private final List<Direction> keys = new ArrayList<>();

    /** The attempts that restarts have ended, which undo brings back. */
    private final Deque<PuzzleAttempt> earlier = new ArrayDeque<>();

    private boolean hadAHint;

    public PuzzleSession(Setup setup) {
        this.setup = setup;
        positions.add(new Game(setup.rules(), 0));
    }

    /** Goes on from what {@link #attempts} returned. */
    public PuzzleSession(Setup setup, List<PuzzleAttempt> attempts) {
        this(setup);
        earlier.addAll(attempts);
        undo();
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

    public boolean hasAMove() {
        return Direction.ALL.stream().anyMatch(key -> PuzzleMove.of(last(), key).isPresent());
    }

    /** Makes a move. The result is empty, and nothing changes, if the move would kill or never end. */
    public Optional<PuzzleMove> move(Direction key) {
        Optional<PuzzleMove> move = isSolved() ? Optional.empty() : PuzzleMove.of(last(), key);
        move.ifPresent(it -> {
            positions.add(it.after());
            keys.add(key);
        });
        return move;
    }

    /** Takes the last move or restart back, and returns whether there was one. */
    public boolean undo() {
        if (moves() > 0) {
            keys.remove(moves() - 1);
            positions.remove(moves());
        } else if (earlier.isEmpty()) {
            return false;
        } else {
            playAgain(earlier.removeLast());
        }
        return true;
    }

    /** Begins a new attempt, against which earlier hints do not count. */
    public void restart() {
        if (moves() > 0) {
            earlier.add(new PuzzleAttempt(keys, hadAHint));
        }
        keys.clear();
        positions.subList(1, positions.size()).clear();
        hadAHint = false;
    }

    /** Returns the attempts that undo can bring back, and then the present one. */
    public List<PuzzleAttempt> attempts() {
        return Stream.concat(earlier.stream(), Stream.of(new PuzzleAttempt(keys, hadAHint)))
                .toList();
    }

    /** Returns the search for a hint in this position. Another thread runs it, and tells it when to give up. */
    public Function<BooleanSupplier, Solver.Answer> askForHint() {
        hadAHint = true;
        List<Game> history = List.copyOf(positions);
        return isCancelled -> Solver.solveFromLatest(history, isCancelled);
    }

    private void playAgain(PuzzleAttempt attempt) {
        attempt.moves().forEach(this::move);
        hadAHint |= attempt.hadAHint();
    }

    private Game last() {
        return positions.get(moves());
    }
}
