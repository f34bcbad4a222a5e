package snakefx.bot;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import snakefx.common.IdentifiedEnum;
import snakefx.engine.Game;
import snakefx.engine.PuzzleKey;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Position;
import snakefx.engine.state.Status;

/** Finds a shortest solution of a puzzle, by a breadth-first search that visits each position once. */
public final class Solver {
    /** The search's own tables take about this much for each position. */
    private static final int BYTES_FOR_A_POSITION = 80;

    private static final int START = -1;
    private static final int WAYS = Direction.ALL.size();

    /** What the solver has found out. */
    public sealed interface Answer {
        /** A shortest solution from the position that lies {@code movesBack} moves before the one asked about. */
        record Solution(int movesBack, List<PuzzleKey> moves) implements Answer {}

        record Unsolvable() implements Answer {}

        record GaveUp(int positions, Limit limit) implements Answer {}
    }

    /** What ends a search early. */
    public enum Limit implements IdentifiedEnum {
        POSITIONS(2_000_000),
        /** The megabytes that the positions may take. */
        MEMORY(220),
        /** The seconds that a search from the start may take. One that is cancelled also ends by this limit. */
        TIME(20);

        private final int most;

        Limit(int most) {
            this.most = most;
        }

        public int most() {
            return most;
        }
    }

    /**
     * The result of a search through all of a puzzle. Its counts are only of use if the search has not given up.
     *
     * @param positions how many can be reached, and are neither won nor lost
     * @param deadEnds how many of those nothing wins from
     */
    public record Analysis(Answer answer, int positions, int deadEnds) {
        public int deadEndsInPercent() {
            return positions == 0 ? 0 : (int) (100L * deadEnds / positions);
        }
    }

    private record Visit(Position position, int number) {}

    private final Numbering seen = new Numbering();

    /** For each position, the one that it was first reached from, and the move that did so. */
    private final IntList parents = new IntList();

    private final IntList arrivals = new IntList();
    private final Queue<Visit> queue = new ArrayDeque<>();
    private final BooleanSupplier isCancelled;
    private final long fitting;

    /** Only an analysis keeps the moves. It goes on past the first solution. */
    private final @Nullable MoveGraph graph;

    private Solver(Position start, BooleanSupplier isCancelled, @Nullable MoveGraph graph) {
        this.isCancelled = isCancelled;
        this.graph = graph;
        fitting = Limit.MEMORY.most * 1_000_000L / (start.bytes() + BYTES_FOR_A_POSITION);
    }

    /** Returns what cancels a search 20 seconds from now, or when its thread is interrupted. */
    public static BooleanSupplier timeLimit() {
        long began = System.nanoTime();
        return () -> Thread.currentThread().isInterrupted()
                || System.nanoTime() - began > TimeUnit.SECONDS.toNanos(Limit.TIME.most);
    }

    /** Solves a puzzle from a position. It gives up early once {@code isCancelled} is true. */
    public static Answer solve(Position start, BooleanSupplier isCancelled) {
        return new Solver(start, isCancelled, null).search(start, 0);
    }

    /** Solves a puzzle from the latest of these positions that has a solution. Each is one move after the last. */
    public static Answer solveFromLatest(List<Game> history, BooleanSupplier isCancelled) {
        // A search that fails has seen only positions with no solution, so the next need not visit them again.
        var solver = new Solver(history.get(0).position(), isCancelled, null);
        Answer answer = new Answer.Unsolvable();
        for (int back = 0; back < history.size() && answer instanceof Answer.Unsolvable; back++) {
            answer = solver.search(history.get(history.size() - 1 - back).position(), back);
        }
        return answer;
    }

    public static Analysis analyse(Position start, BooleanSupplier isCancelled) {
        var graph = new MoveGraph();
        var solver = new Solver(start, isCancelled, graph);
        Answer answer = solver.search(start, 0);
        return new Analysis(answer, solver.seen.size(), solver.seen.size() - graph.countWinnable());
    }

    private Answer search(Position start, int movesBack) {
        if (start.status() != Status.PLAYING) {
            return start.status() == Status.WON ? new Answer.Solution(movesBack, List.of()) : new Answer.Unsolvable();
        }
        reach(start, START, START);
        Optional<List<PuzzleKey>> shortest = Optional.empty();
        while (!queue.isEmpty() && (shortest.isEmpty() || graph != null)) {
            if (seen.size() >= Math.min(Limit.POSITIONS.most, fitting)) {
                return new Answer.GaveUp(seen.size(), fitting < Limit.POSITIONS.most ? Limit.MEMORY : Limit.POSITIONS);
            } else if (isCancelled.getAsBoolean()) {
                return new Answer.GaveUp(seen.size(), Limit.TIME);
            }
            Visit visit = queue.remove();
            OptionalInt winning = tryMoves(visit);
            if (shortest.isEmpty() && winning.isPresent()) {
                shortest = Optional.of(movesTo(visit.number(), winning.getAsInt()));
            }
        }
        return shortest.<Answer>map(moves -> new Answer.Solution(movesBack, moves))
                .orElse(new Answer.Unsolvable());
    }

    /** Reaches all that follows a position, and returns its first move that wins. */
    private OptionalInt tryMoves(Visit from) {
        OptionalInt winning = OptionalInt.empty();
        for (int move = 0; move < WAYS * from.position().snakes(); move++) {
            Position next = from.position().after(move / WAYS, Direction.ALL.get(move % WAYS));
            if (next != null && next.status() == Status.PLAYING) {
                reach(next, from.number(), move);
            } else if (next != null && winning.isEmpty()) {
                winning = OptionalInt.of(move);
            }
        }
        if (graph != null && winning.isPresent()) {
            graph.addWinningMove(from.number());
        }
        return winning;
    }

    private void reach(Position position, int parent, int move) {
        int number = seen.numberOf(position.key());
        if (number == parents.size()) {
            parents.add(parent);
            arrivals.add(move);
            if (graph != null || !position.isHopeless()) {
                queue.add(new Visit(position, number));
            }
        }
        if (graph != null && parent != START) {
            graph.addMove(parent, number);
        }
    }

    private List<PuzzleKey> movesTo(int position, int lastMove) {
        var keys = new ArrayDeque<PuzzleKey>();
        for (int move = lastMove, at = position; move != START; move = arrivals.get(at), at = parents.get(at)) {
            keys.addFirst(new PuzzleKey(move / WAYS, Direction.ALL.get(move % WAYS)));
        }
        return List.copyOf(keys);
    }
}
