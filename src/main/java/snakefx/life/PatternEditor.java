package snakefx.life;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** Edits a universe, and supports undo and rewinding to the starting pattern. */
public final class PatternEditor {
    private static final int MAX_UNDO_STEPS = 100;
    private static final double SOUP_DENSITY = 0.35;

    /** A state holds the current board and the starting pattern that it evolved from. */
    public record State(Pattern board, Pattern start) {
        public static final State EMPTY = of(Pattern.EMPTY);

        public static State of(Pattern pattern) {
            return new State(pattern, pattern);
        }
    }

    private final Deque<State> history = new ArrayDeque<>();
    private TileUniverse universe = new TileUniverse(Pattern.EMPTY);
    private Pattern start = Pattern.EMPTY;
    private boolean strokeAlive;

    /** Returns the universe for reading. A caller may also advance it, after calling {@link #saveUndoStep}. */
    public TileUniverse universe() {
        return universe;
    }

    /** Returns the current state. Until the first generation has run, every edit also changes the starting pattern. */
    public State state() {
        Pattern board = universe.snapshot();
        return new State(board, board.generation() == start.generation() ? board : start);
    }

    /** Replaces the current state without adding an undo step. */
    public void restore(State state) {
        universe = new TileUniverse(state.board());
        start = state.start();
    }

    /**
     * Saves the current state as an undo step. The oldest steps are dropped once the history holds more tiles than a
     * universe may.
     */
    public void saveUndoStep() {
        State state = state();
        start = state.start();
        if (!state.equals(history.peek())) {
            history.push(state);
        }
        while (history.size() > MAX_UNDO_STEPS || (history.size() > 1 && tilesInHistory() > TileKey.MAX_TILES)) {
            history.removeLast();
        }
    }

    public void undo() {
        if (!history.isEmpty()) {
            restore(history.pop());
        }
    }

    public void open(Pattern pattern) {
        saveUndoStep();
        restore(State.of(pattern));
    }

    public void clear() {
        open(new Pattern(universe.rule(), 0, Cells.NONE));
    }

    public void resetToStart() {
        saveUndoStep();
        restore(State.of(start));
    }

    /** Changes the rule, and returns how many cells fell outside its world. */
    public long setRule(Rule rule) {
        saveUndoStep();
        Pattern.Clipped board = universe.snapshot().withRule(rule);
        restore(new State(board.pattern(), start.withRule(rule).pattern()));
        return board.dropped();
    }

    /** Replaces the board with random cells. */
    public void fillRandomly(Bounds area, RandomGenerator random) {
        open(new Pattern(universe.rule(), 0, buildCells(consumer -> {
            for (long y = area.top(); y <= area.bottom(); y++) {
                for (long x = area.left(); x <= area.right(); x++) {
                    if (random.nextDouble() < SOUP_DENSITY) {
                        consumer.add(x, y, 1);
                    }
                }
            }
        })));
    }

    /** Adds cells to the board, moved so that their centre, the origin, lands on {@code (x, y)}. */
    public void stamp(Cells cells, long x, long y) {
        Cells moved = buildCells(
                consumer -> cells.forEachRun((left, row, length) -> consumer.add(left + x, row + y, length)));
        saveUndoStep();
        universe.setCells(moved, true);
    }

    /** Toggles a cell and begins a stroke there. */
    public void beginStroke(long x, long y) {
        saveUndoStep();
        strokeAlive = !universe.isAlive(x, y);
        continueStroke(x, y, x, y);
    }

    /** Sets a line of cells to the state that {@link #beginStroke} gave the stroke's first cell. */
    public void continueStroke(long fromX, long fromY, long toX, long toY) {
        long steps = Math.max(1, Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY)));
        Cells line = buildCells(consumer -> {
            for (long i = 0; i <= steps; i++) {
                double fraction = (double) i / steps;
                consumer.add(
                        fromX + Math.round((toX - fromX) * fraction), fromY + Math.round((toY - fromY) * fraction), 1);
            }
        });
        universe.setCells(line, strokeAlive);
    }

    private Cells buildCells(Consumer<RunConsumer> producer) {
        var cells = new Cells.Builder(universe.rule().world());
        producer.accept(cells);
        return cells.build();
    }

    private long tilesInHistory() {
        return history.stream()
                .mapToLong(state -> state.board().cells().tiles.size())
                .sum();
    }
}
