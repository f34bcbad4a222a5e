package snakefx.life;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import snakefx.common.RefusalException;

/** Edits a pattern and runs it to any generation, forwards or backwards. It supports undo. */
public final class PatternEditor {
    private static final int MAX_UNDO_STEPS = 100;

    /** A state holds the current board and the starting pattern that it evolved from. */
    public record State(Pattern board, Pattern start) {
        public static State of(Pattern pattern) {
            return new State(pattern, pattern);
        }
    }

    private record UndoStep(State state, Pattern lastEdit, boolean holdsWork) {}

    private final Deque<UndoStep> history = new ArrayDeque<>();
    private final Consumer<State> onReplaced;
    private Pattern start = Pattern.EMPTY;

    /** Each generation since this board can be reached again by running it. */
    private Pattern lastEdit = start;

    /** The board is null while the universe is ahead of it. The universe is null until an edited board runs. */
    private @Nullable Pattern board = start;

    private @Nullable Universe universe;
    private long target;
    private boolean strokeAlive;

    /** Whether the board holds more than what was opened in this visit: an edit, or an earlier visit's work. */
    private boolean holdsWork;

    /** {@code onReplaced} gets each board with work in it that is about to be replaced as a whole. */
    public PatternEditor(Consumer<State> onReplaced) {
        this.onReplaced = onReplaced;
    }

    public Pattern board() {
        if (board == null) {
            board = Objects.requireNonNull(universe).snapshot();
        }
        return board;
    }

    public long generation() {
        return universe == null ? board().generation() : universe.generation();
    }

    /** Returns the board as the last edit left it. No earlier generation can be gone back to. */
    public Pattern lastEdit() {
        return lastEdit;
    }

    public State state() {
        return new State(board(), start);
    }

    /** Goes on with an earlier visit's board, without adding an undo step. */
    public void restore(State state) {
        restore(new UndoStep(state, state.board(), true));
    }

    /** Replaces the board with one that was replaced earlier. */
    public void reopen(State state) {
        handOverWork();
        saveUndoStep();
        restore(state);
    }

    /** Chooses the generation that {@link #work} runs to. Nothing before the last edit can be chosen. */
    public void setTarget(long generation) {
        target = Math.max(generation, lastEdit.generation());
        if (target < generation()) {
            setBoard(lastEdit);
        }
    }

    public long target() {
        return target;
    }

    /** Runs towards the target until it is reached or {@code stop} is true. A failure gives the target up. */
    public void work(BooleanSupplier stop) {
        long before = generation();
        if (before == target) {
            return;
        }
        try {
            universe = universe == null ? LifeEngine.AUTO.start(board()) : universe;
            universe.advance(target - before, stop);
        } catch (RefusalException outgrown) {
            target = generation();
            throw outgrown;
        } finally {
            board = generation() == before ? board : null;
        }
    }

    /**
     * Saves an undo step. The oldest are dropped once the history takes more memory than the tiles of a universe may.
     */
    public void saveUndoStep() {
        var step = new UndoStep(state(), lastEdit, holdsWork);
        if (!step.equals(history.peek())) {
            history.push(step);
        }
        while (history.size() > MAX_UNDO_STEPS || (history.size() > 1 && bytesInHistory() > Cells.MOST_BYTES)) {
            history.removeLast();
        }
    }

    public void undo() {
        if (!history.isEmpty()) {
            restore(history.pop());
        }
    }

    public void open(Pattern pattern) {
        reopen(State.of(pattern));
        holdsWork = false;
    }

    /** Replaces the board with a piece, at generation 0. */
    public void open(Piece piece) {
        Rule rule = board().rule();
        open(new Pattern(rule, 0, piece.placedIn(rule.world())));
    }

    public void clear() {
        open(new Pattern(board().rule(), 0, Cells.NONE));
    }

    /** Goes back to the start. Only an edit that came after the start would be lost by that. */
    public void resetToStart() {
        if (!lastEdit.equals(start)) {
            handOverWork();
        }
        saveUndoStep();
        restore(new UndoStep(State.of(start), start, holdsWork));
    }

    /** Changes the rule, and returns how many cells fell outside its world. */
    public BigInteger setRule(Rule rule) {
        Pattern.Clipped clipped = board().withRule(rule);
        var state = new State(clipped.pattern(), start.withRule(rule).pattern());
        if (clipped.dropped().signum() > 0) {
            handOverWork();
        }
        saveUndoStep();
        restore(new UndoStep(state, state.board(), holdsWork));
        return clipped.dropped();
    }

    public Piece piece(Bounds area) {
        return Piece.of(board().cells(), area);
    }

    /** Clears an area, if one is given, and then adds a piece, if one is given. That is one undo step. */
    public void replace(Optional<Bounds> cleared, Optional<Piece> added) {
        LiveCells rest =
                cleared.map(area -> with(board().cells(), piece(area), false)).orElse(board().cells());
        LiveCells cells = added.map(piece -> with(rest, piece, true)).orElse(rest);
        if (cells.isEmpty()) {
            handOverWork();
        }
        saveUndoStep();
        edit(cells);
    }

    /** Toggles a cell and begins a stroke there. */
    public void beginStroke(long x, long y) {
        saveUndoStep();
        strokeAlive = board().cells().within(new Bounds(x, y, x, y)).isEmpty();
        continueStroke(x, y, x, y);
    }

    /** Sets a line of cells to the state that {@link #beginStroke} gave the stroke's first cell. */
    public void continueStroke(long fromX, long fromY, long toX, long toY) {
        edit(with(board().cells(), Piece.line(fromX, fromY, toX, toY), strokeAlive));
    }

    private LiveCells with(LiveCells cells, Piece piece, boolean alive) {
        return cells.with(piece.placedIn(board().rule().world()), alive);
    }

    /** Until the first generation has run, every edit also changes the starting pattern. */
    private void edit(LiveCells cells) {
        holdsWork = true;
        lastEdit = board().withCells(cells);
        start = lastEdit.generation() == start.generation() ? lastEdit : start;
        setBoard(lastEdit);
    }

    private void restore(UndoStep step) {
        start = step.state().start();
        lastEdit = step.lastEdit();
        holdsWork = step.holdsWork();
        setBoard(step.state().board());
        target = generation();
    }

    private void handOverWork() {
        if (holdsWork && !(board().cells().isEmpty() && start.cells().isEmpty())) {
            onReplaced.accept(state());
        }
    }

    private void setBoard(Pattern pattern) {
        board = pattern;
        universe = null;
    }

    private long bytesInHistory() {
        return history.stream()
                .mapToLong(step -> step.state().board().cells().bytes())
                .sum();
    }
}
