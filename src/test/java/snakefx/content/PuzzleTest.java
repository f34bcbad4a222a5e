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
import snakefx.engine.PuzzleKey;
import snakefx.engine.PuzzleMove;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Input;
import snakefx.engine.state.Item;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistType;
import snakefx.testing.AsciiGame;
import snakefx.testing.PuzzleChecks;

class PuzzleTest {
    private static final int PER_SET = 6;
    private static final List<String> THEMES = List.of("meadow", "dunes", "pond", "frost", "night");

    /** The released puzzles keep their ids, their order and their fewest moves, on which ticks and crowns rest. */
    private static final String RELEASED = """
            first-bite:8 far-side:14 turning-room:15 tail-chaser:19 swiss-roll:22
            two-floors:30 special-delivery:6 long-way-round:16 over-the-edge:21 back-to-front:22
            shunting-yard:24 three-parcels:31 latchkey:9 one-key:21 second-thoughts:24
            strongroom:26 two-wings:27 three-locks:34 first-skates:8 stepping-through:10
            twin-lakes:26 two-loops:27 skating-school:28 figure-skater:30 cold-storage:28
            gatehouse:30 goods-entrance:31 heads-or-tails:34 round-trip:36 last-supper:45""";

    /** A hint may have to search all positions of a puzzle, so their number bounds how long it takes. */
    private static final int MOST_POSITIONS = 25_000;

    static List<Puzzle> puzzles() {
        return Puzzle.ALL;
    }

    @Test
    void thereAreNinetyAndNoneSharesAnIdWithAnotherOrWithAMaze() {
        assertThat(Puzzle.ALL.stream().map(Puzzle::id))
                .hasSize(90)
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
        assertThat(level.keys().hint().or(level.keys()::lesson).orElseThrow())
                .hasSizeLessThanOrEqualTo(70)
                .endsWith(".");
        assertThat(puzzle.setup().theme().id())
                .isEqualTo(puzzle.entry().chapter().theme().id());
        assertThat(level.drawsTheSnake()).isTrue();
        assertThat(level.size().width()).isLessThanOrEqualTo(16);
        assertThat(level.size().height()).isLessThanOrEqualTo(12);
        assertThat(PuzzleChecks.startsAtRest(level)).isTrue();
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void theSolverConfirmsTheFewestMoves(Puzzle puzzle) {
        Game game = start(puzzle);
        var solution = (Solver.Answer.Solution) Solver.solve(game.position(), () -> false);
        for (Input input : PuzzleKey.inputsOf(solution.moves())) {
            if (input instanceof Direction way) {
                game = PuzzleMove.of(game, way).orElseThrow().after();
            } else {
                game.turn(0, input);
            }
        }

        assertThat(solution.moves()).hasSize(puzzle.fewestMoves());
        assertThat(game.status()).isEqualTo(Status.WON);
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void aPuzzleHasFewEnoughPositionsForAQuickHint(Puzzle puzzle) {
        var seen = new HashSet<>();
        var open = new ArrayDeque<>(List.of(start(puzzle).position()));
        while (!open.isEmpty() && seen.size() < MOST_POSITIONS) {
            PuzzleChecks.successors(open.remove()).stream()
                    .filter(next -> seen.add(next.key()))
                    .filter(next -> next.status() == Status.PLAYING && !next.isHopeless())
                    .forEach(open::add);
        }

        assertThat(open.size()).isZero();
    }

    @Test
    void theReleasedPuzzlesAreAsTheyWere() {
        assertThat(Puzzle.ALL.stream().map(puzzle -> puzzle.id() + ":" + puzzle.fewestMoves()))
                .startsWith(RELEASED.split("\\s+"));
    }

    @Test
    void eachSetOfTenOpensWithTwoLessonsAndThenHasAnIdeaInEachPuzzle() {
        assertThat(Puzzle.ALL.subList(30, 90)).allSatisfy(puzzle -> {
            boolean isOpener = puzzle.set().indexOf(puzzle) < 2;
            assertThat(puzzle.level().keys().lesson().isPresent()).isEqualTo(isOpener);
            assertThat(PuzzleChecks.needOf(puzzle.level()).isPresent()).isNotEqualTo(isOpener);
        });
    }

    @Test
    void theFirstIsShortAndTheLastTenOfTheThirtyAreLong() {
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
        assertThat(Puzzle.ALL.subList(0, 30))
                .filteredOn(puzzle -> !greedyWins(start(puzzle)))
                .hasSizeGreaterThanOrEqualTo(20);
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
