package snakefx.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import snakefx.bot.Solver;
import snakefx.content.level.Level;
import snakefx.engine.Game;
import snakefx.engine.PuzzleMove;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Item;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistType;
import snakefx.testing.AsciiGame;

class PuzzleTest {
    private static final int PER_SET = 6;
    private static final List<String> THEMES = List.of("meadow", "dunes", "pond", "frost", "night");

    /** A hint may have to search all positions of a puzzle, so their number bounds how long it takes. */
    private static final int MOST_POSITIONS = 25_000;

    static List<Puzzle> puzzles() {
        return Puzzle.ALL;
    }

    @Test
    void thereAreThirtyAndNoneSharesAnIdWithAnotherOrWithAMaze() {
        assertThat(Puzzle.ALL.stream().map(Puzzle::id))
                .hasSize(30)
                .doesNotHaveDuplicates()
                .allMatch(id -> Puzzle.class.getResource("/snakefx/levels/" + id + ".txt") == null);
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void aFileHasItsKeysAndDrawsNoWarning(Puzzle puzzle) {
        Level level = puzzle.level();

        assertThat(level.keys().warnings()).isEmpty();
        assertThat(level.name())
                .isEqualToIgnoringCase(puzzle.id().replace('-', ' '))
                .hasSizeLessThanOrEqualTo(16);
        assertThat(Puzzle.of(level)).contains(puzzle);
        assertThat(level.keys().edges()).isPresent();
        assertThat(level.keys().hint().orElseThrow())
                .hasSizeLessThanOrEqualTo(70)
                .endsWith(".");
        assertThat(puzzle.setup().theme().id()).isEqualTo(THEMES.get((puzzle.number() - 1) / PER_SET));
        assertThat(level.drawsTheSnake()).isTrue();
        assertThat(level.size().width()).isLessThanOrEqualTo(12);
        assertThat(level.size().height()).isLessThanOrEqualTo(10);
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void theSolverConfirmsTheFewestMoves(Puzzle puzzle) {
        Game game = start(puzzle);
        var solution = (Solver.Answer.Solution) Solver.solve(game, () -> false);
        for (Direction key : solution.moves()) {
            game = PuzzleMove.of(game, key).orElseThrow().after();
        }

        assertThat(solution.moves()).hasSize(puzzle.fewestMoves());
        assertThat(game.status()).isEqualTo(Status.WON);
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void aPuzzleHasFewEnoughPositionsForAQuickHint(Puzzle puzzle) {
        var seen = new HashSet<>();
        var open = new ArrayDeque<>(List.of(start(puzzle)));
        while (!open.isEmpty() && seen.size() < MOST_POSITIONS) {
            successors(open.remove())
                    .filter(next -> seen.add(next.positionKey()))
                    .filter(next -> next.status() == Status.PLAYING && !next.isUnwinnable())
                    .forEach(open::add);
        }

        assertThat(open.size()).isZero();
    }

    @Test
    void theFirstIsShortAndTheLastTenAreLong() {
        assertThat(Puzzle.ALL.get(0).fewestMoves()).isLessThan(10);
        assertThat(Puzzle.ALL.subList(20, 30)).allMatch(puzzle -> puzzle.fewestMoves() >= 25);
    }

    @Test
    void noPuzzleIsShorterThanTheOneBeforeItInItsSet() {
        for (int set = 0; set < THEMES.size(); set++) {
            assertThat(set(set).stream().map(Puzzle::fewestMoves).toList()).isSorted();
        }
    }

    @Test
    void eachSetKeepsToItsSubject() {
        assertThat(set(0)).allMatch(puzzle -> marked(puzzle).isEmpty());
        assertThat(set(1)).allMatch(puzzle -> marked(puzzle).equals(List.of("crates")));
        assertThat(set(2)).allMatch(puzzle -> marked(puzzle).equals(List.of("key")));
        assertThat(set(3))
                .allSatisfy(puzzle -> assertThat(marked(puzzle)).isNotEmpty().isSubsetOf("ice", "portal"));
        assertThat(set(4)).allMatch(puzzle -> marked(puzzle).size() >= 2);
        assertThat(marked(Puzzle.ALL.get(29))).containsExactlyInAnyOrder("crates", "key", "ice", "portal");
        assertThat(Puzzle.ALL.stream()
                        .flatMap(puzzle -> puzzle.setup().twists().stream())
                        .map(TwistType::id))
                .contains("borderless", "cheese", "twin");
    }

    @Test
    void headingForTheNearestThingFailsInAtLeastTwenty() {
        assertThat(Puzzle.ALL).filteredOn(puzzle -> !greedyWins(start(puzzle))).hasSizeGreaterThanOrEqualTo(20);
    }

    @Test
    void theGreedyPlayerWinsUnlessTheNearestAppleIsATrap() {
        assertThat(greedyWins(AsciiGame.board("; puzzle: 5\n####*\n.....\n>@*..")))
                .isTrue();
        assertThat(greedyWins(AsciiGame.board("; puzzle: 9\n#*###\n.....\n>@..*")))
                .isFalse();
    }

    /**
     * Returns whether a player can win who always takes a shortest safe way to the nearest apple, crate or key, and at
     * last to the exit. Of several such ways the player may take the best.
     */
    private static boolean greedyWins(Game start) {
        var seen = new HashSet<>();
        var open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty() && open.element().status() != Status.WON) {
            atTheNearestThing(open.remove()).stream()
                    .filter(next ->
                            next.status() == Status.WON || (seen.add(next.positionKey()) && !next.isUnwinnable()))
                    .forEach(open::add);
        }
        return !open.isEmpty();
    }

    private static List<Game> atTheNearestThing(Game from) {
        List<Item> things = things(from);
        Predicate<Game> hasArrived =
                game -> game.status() == Status.WON || !things(game).equals(things);
        Set<Object> seen = new HashSet<>();
        List<Game> ring = List.of(from);
        while (!ring.isEmpty() && ring.stream().noneMatch(hasArrived)) {
            var next = new ArrayList<Game>();
            ring.forEach(game ->
                    successors(game).filter(it -> seen.add(it.positionKey())).forEach(next::add));
            ring = next;
        }
        return ring.stream().filter(hasArrived).toList();
    }

    private static List<Item> things(Game game) {
        return game.items().stream()
                .filter(item -> !item.type().id().equals("door"))
                .toList();
    }

    private static Stream<Game> successors(Game game) {
        return Direction.ALL.stream()
                .flatMap(key -> PuzzleMove.of(game, key).stream())
                .map(PuzzleMove::after);
    }

    private static Game start(Puzzle puzzle) {
        return new Game(puzzle.setup().rules(), 0);
    }

    private static List<Puzzle> set(int index) {
        return Puzzle.ALL.subList(index * PER_SET, (index + 1) * PER_SET);
    }

    private static List<String> marked(Puzzle puzzle) {
        return puzzle.level().markedTwists().stream().map(TwistType::id).toList();
    }
}
