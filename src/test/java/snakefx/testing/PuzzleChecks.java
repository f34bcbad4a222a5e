package snakefx.testing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import snakefx.bot.Solver;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.content.level.LevelDraft;
import snakefx.content.level.PuzzlePieces;
import snakefx.content.twist.Trick;
import snakefx.engine.Game;
import snakefx.engine.PuzzleKey;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Position;
import snakefx.engine.state.Status;
import snakefx.profile.PuzzlePlay;
import snakefx.session.PuzzleReview;

/** The checks that a good puzzle passes. {@code docs/difficulty.md} says what each is for. */
public final class PuzzleChecks {
    private static final String NEEDS = "; needs: ";
    private static final String WITHOUT = "piece ";

    private PuzzleChecks() {}

    public static OptionalInt fewestMoves(Position start) {
        return Solver.solve(start, () -> false) instanceof Solver.Answer.Solution solution
                ? OptionalInt.of(solution.moves().size())
                : OptionalInt.empty();
    }

    /** Plays a shortest solution. */
    public static void solve(PuzzlePlay play) {
        var solution = (Solver.Answer.Solution)
                Solver.solve(play.session().copyOfGame().position(), () -> false);
        for (PuzzleKey key : solution.moves()) {
            play.session().choose(key.snake());
            play.move(key.way());
        }
    }

    /** Returns whether a puzzle begins as it is drawn, with nothing that falls before the first move. */
    public static boolean startsAtRest(Level puzzle) {
        var game = new Game(Setup.of(Mode.CLASSIC, puzzle).rules(), 0);
        return game.status() == Status.PLAYING
                && game.living()
                        .map(snake -> List.copyOf(snake.segments()))
                        .toList()
                        .equals(LevelDraft.of(puzzle).snakes())
                && game.items()
                        .containsAll(puzzle.items().stream()
                                .filter(item -> item.type().contact() == ItemType.Contact.PUSH)
                                .toList());
    }

    /** Returns the trick or the piece that a puzzle's idea rests on. */
    public static Optional<String> needOf(Level puzzle) {
        return puzzle.text()
                .lines()
                .filter(line -> line.startsWith(NEEDS))
                .map(line -> line.substring(NEEDS.length()))
                .findFirst();
    }

    /** Returns the start of a puzzle with its trick forbidden, or its piece gone. */
    public static Position withoutItsIdea(Level puzzle) {
        String need = needOf(puzzle).orElseThrow();
        if (!need.startsWith(WITHOUT)) {
            return new Trick(puzzle, need).forbidden();
        }
        Cell cell = Trick.cell(need.substring(WITHOUT.length()));
        List<Cell> cells = PuzzlePieces.of(puzzle).stream()
                .filter(piece -> piece.contains(cell))
                .findFirst()
                .orElse(List.of(cell));
        return PuzzleReview.startOf(PuzzlePieces.without(cells, puzzle));
    }

    /**
     * Returns whether a player can win who always takes a shortest safe way to the nearest apple, and at last to the
     * exit. Of several such ways the player may take the best.
     */
    public static boolean nearestAppleWins(Position start) {
        var seen = new HashSet<>();
        var open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty() && open.element().status() != Status.WON) {
            atTheNearestApple(open.remove()).stream()
                    .filter(next -> seen.add(next.key()))
                    .forEach(open::add);
        }
        return !open.isEmpty();
    }

    public static List<Position> successors(Position position) {
        var next = new ArrayList<Position>();
        for (int snake = 0; snake < position.snakes(); snake++) {
            for (Direction way : Direction.ALL) {
                Optional.ofNullable(position.after(snake, way)).ifPresent(next::add);
            }
        }
        return next;
    }

    private static List<Position> atTheNearestApple(Position from) {
        Predicate<Position> hasArrived =
                position -> position.status() == Status.WON || position.applesLeft() < from.applesLeft();
        var seen = new HashSet<>();
        List<Position> ring = List.of(from);
        while (!ring.isEmpty() && ring.stream().noneMatch(hasArrived)) {
            ring = ring.stream()
                    .flatMap(position -> successors(position).stream())
                    .filter(next -> seen.add(next.key()))
                    .toList();
        }
        return ring.stream().filter(hasArrived).toList();
    }
}
