package snakefx.bot;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import snakefx.engine.Game;
import snakefx.engine.PuzzleMove;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Status;

/** Finds a shortest solution of a puzzle, by a breadth-first search that visits each position once. */
public final class Solver {
    /** The solver gives up after this many positions, or after fewer on a level so large that they would not fit. */
    public static final int MOST_POSITIONS = 200_000;

    private static final long MOST_BYTES = 200_000_000;

    /** A large level can make each position slow, so a search from the start also ends after this time. */
    public static final int MOST_SECONDS = 20;

    /** What the solver has found out. */
    public sealed interface Answer {
        /** A shortest solution from the position that lies {@code movesBack} moves before the one asked about. */
        record Solution(int movesBack, List<Direction> moves) implements Answer {}

        record Unsolvable() implements Answer {}

        /** No more positions fit, or else the search was stopped. */
        record GaveUp(int positions, boolean wasStopped) implements Answer {}
    }

    /** The moves that lead to a position, the last first. */
    private record Moves(Direction last, @Nullable Moves before) {}

    private record Position(Game game, @Nullable Moves moves) {}

    private final Set<Object> seen = new HashSet<>();
    private final BooleanSupplier isCancelled;
    private final long limit;

    private Solver(Game game, BooleanSupplier isCancelled) {
        this.isCancelled = isCancelled;
        long bytesEach = 1200
                + 48L * game.items().size()
                + 4L * game.ground().size()
                + 8L * game.player().length()
                + game.board().size().area() / 2;
        limit = Math.min(MOST_POSITIONS, MOST_BYTES / bytesEach);
    }

    /** Solves a puzzle from a position. It gives up early once {@code isCancelled} is true. */
    public static Answer solve(Game position, BooleanSupplier isCancelled) {
        return solveFromLatest(List.of(position), isCancelled);
    }

    /** Solves a puzzle as {@link #solve} does, and gives up after 20 seconds or when its thread is interrupted. */
    public static Answer solveInTime(Game start) {
        long began = System.nanoTime();
        return solve(
                start,
                () -> Thread.currentThread().isInterrupted()
                        || System.nanoTime() - began > TimeUnit.SECONDS.toNanos(MOST_SECONDS));
    }

    /** Solves a puzzle from the latest of these positions that has a solution. Each is one move after the last. */
    public static Answer solveFromLatest(List<Game> history, BooleanSupplier isCancelled) {
        // A search that fails has seen only positions with no solution, so the next need not visit them again.
        var solver = new Solver(history.get(0), isCancelled);
        Answer answer = new Answer.Unsolvable();
        for (int back = 0; back < history.size() && answer instanceof Answer.Unsolvable; back++) {
            answer = solver.search(history.get(history.size() - 1 - back), back);
        }
        return answer;
    }

    private Answer search(Game start, int movesBack) {
        var queue = new ArrayDeque<Position>();
        if (seen.add(start.positionKey())) {
            queue.add(new Position(start, null));
        }
        while (!queue.isEmpty()) {
            if (seen.size() >= limit || isCancelled.getAsBoolean()) {
                return new Answer.GaveUp(seen.size(), seen.size() < limit);
            }
            Position position = queue.remove();
            for (Direction key : Direction.ALL) {
                Game next = PuzzleMove.of(position.game(), key)
                        .map(PuzzleMove::after)
                        .orElse(null);
                if (next != null && next.status() == Status.WON) {
                    return new Answer.Solution(movesBack, inOrder(new Moves(key, position.moves())));
                } else if (next != null && seen.add(next.positionKey()) && !next.isUnwinnable()) {
                    queue.add(new Position(next, new Moves(key, position.moves())));
                }
            }
        }
        return new Answer.Unsolvable();
    }

    private static List<Direction> inOrder(Moves moves) {
        var keys = new ArrayDeque<Direction>();
        for (Moves each = moves; each != null; each = each.before()) {
            keys.addFirst(each.last());
        }
        return List.copyOf(keys);
    }
}
