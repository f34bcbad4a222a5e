package snakefx.session;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.bot.Solver;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.engine.Game;
import snakefx.engine.PuzzleKey;
import snakefx.engine.PuzzleMove;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Input;
import snakefx.engine.grid.SnakeChoice;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Position;
import snakefx.engine.state.Status;
import snakefx.replay.PuzzleAttempt;

/** Plays a puzzle one move at a time, with no clock. It keeps every position, so that any move can be undone. */
public final class PuzzleSession {
    private final Setup setup;
    private final List<Game> positions = new ArrayList<>();
    private final List<PuzzleKey> keys = new ArrayList<>();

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
        Position position = last().position();
        return IntStream.range(0, position.snakes())
                .anyMatch(snake -> Direction.ALL.stream().anyMatch(way -> position.after(snake, way) != null));
    }

    /** Returns whether the player has snakes to choose among. */
    public boolean hasAChoice() {
        return last().board().isSideView() && last().snakes().size() > 1;
    }

    /** Chooses the snake that moves, and returns whether that is another one than before. */
    public boolean choose(int snake) {
        Game game = last().copy();
        boolean isNew = snake != game.chosen().index() && game.turn(0, SnakeChoice.ALL.get(snake));
        if (isNew) {
            positions.set(moves(), game);
        }
        return isNew;
    }

    /** Chooses the next snake in turn, as {@link #choose} does. */
    public boolean chooseNext() {
        int chosen = last().chosen().index();
        int count = SnakeChoice.ALL.size();
        return IntStream.range(1, count).anyMatch(ahead -> choose((chosen + ahead) % count));
    }

    /** Makes a move. The result is empty if it is blocked. Neither such a move nor a lost one changes anything. */
    public Optional<PuzzleMove> move(Direction way) {
        Optional<PuzzleMove> move = PuzzleMove.of(last(), way);
        move.filter(it -> !it.isLost()).ifPresent(it -> {
            positions.add(it.after());
            keys.add(it.key());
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
            earlier.add(attempt());
        }
        keys.clear();
        positions.subList(1, positions.size()).clear();
        hadAHint = false;
    }

    /** Returns the attempts that undo can bring back, and then the present one. */
    public List<PuzzleAttempt> attempts() {
        return Stream.concat(earlier.stream(), Stream.of(attempt())).toList();
    }

    /** Counts the puzzle's idea, or any other hint, against this attempt. */
    public void takeHint() {
        hadAHint = true;
    }

    public boolean hadAHint() {
        return hadAHint;
    }

    /** Returns the search for a hint in this position. Another thread runs it, and tells it when to give up. */
    public Function<BooleanSupplier, Solver.Answer> askForHint() {
        takeHint();
        List<Game> history = List.copyOf(positions);
        return isCancelled -> Solver.solveFromLatest(history, isCancelled);
    }

    private void playAgain(PuzzleAttempt attempt) {
        for (Input input : attempt.moves()) {
            if (input instanceof SnakeChoice choice) {
                choose(choice.snake());
            } else if (input instanceof Direction way) {
                move(way);
            }
        }
        hadAHint |= attempt.hadAHint();
    }

    private PuzzleAttempt attempt() {
        return new PuzzleAttempt(PuzzleKey.inputsOf(keys), hadAHint);
    }

    private Game last() {
        return positions.get(moves());
    }
}
