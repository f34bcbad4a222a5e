package snakefx.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.engine.grid.Direction.DOWN;
import static snakefx.engine.grid.Direction.LEFT;
import static snakefx.engine.grid.Direction.RIGHT;
import static snakefx.engine.grid.Direction.UP;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import snakefx.bot.Solver.Answer;
import snakefx.content.level.LevelException;
import snakefx.engine.Game;
import snakefx.engine.PuzzleKey;
import snakefx.engine.PuzzleMove;
import snakefx.engine.Rules;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Status;
import snakefx.testing.AsciiGame;

class SolverTest {
    /** The brute-force search tries every sequence of up to this many moves. */
    private static final int DEPTH = 9;

    /** No slide that ends is this long on a board of 5x4. */
    private static final int ENDLESS = 100;

    private static final List<String> MARKS =
            List.of("*", "*", "ox", "ox", "kD", "D", "k", "11", "22", "~", "~~~", "E", "#", "##");

    /** The near apple lies at the end of a dead end, so it has to be eaten last. */
    private static final String DEAD_END = """
            #*###
            #.###
            .....
            >@..*
            """;

    @Property(seed = "13", tries = 300)
    void agreesWithABruteForceSearch(@ForAll("puzzles") String drawing) {
        Game start = puzzle(drawing);
        OptionalInt fewest = IntStream.rangeClosed(1, DEPTH)
                .filter(moves -> winsWithin(start, moves))
                .findFirst();

        Answer answer = Solver.solve(start.position(), () -> false);

        if (answer instanceof Answer.Solution solution) {
            int moves = solution.moves().size();
            assertThat(fewest).isEqualTo(moves <= DEPTH ? OptionalInt.of(moves) : OptionalInt.empty());
            Game game = start.copy();
            solution.moves().forEach(key -> move(game, key.way()));
            assertThat(game.status()).isEqualTo(Status.WON);
        } else {
            assertThat(answer).isEqualTo(new Answer.Unsolvable());
            assertThat(fewest).isEmpty();
        }
    }

    @Test
    void aHintStartsFromTheLatestPositionIfThatHasASolution() {
        assertThat(Solver.solveFromLatest(history(DEAD_END, RIGHT, RIGHT), () -> false))
                .isEqualTo(new Answer.Solution(0, keys(RIGHT, UP, LEFT, LEFT, LEFT, UP, UP)));
    }

    @Test
    void aHintGoesBackNoFurtherThanItMust() {
        assertThat(Solver.solveFromLatest(history(DEAD_END, UP, UP, UP), () -> false))
                .isInstanceOfSatisfying(Answer.Solution.class, solution -> {
                    assertThat(solution.movesBack()).isEqualTo(2);
                    assertThat(solution.moves()).hasSize(10).startsWith(new PuzzleKey(0, RIGHT));
                });
    }

    @Test
    void goingBackDoesNotHelpInAPuzzleWithNoSolution() {
        assertThat(Solver.solveFromLatest(history("#*#*#\n.....\n>@...", RIGHT, UP), () -> false))
                .isEqualTo(new Answer.Unsolvable());
    }

    @Test
    void aSlideIsOneMove() {
        Game start = puzzle(">@~~~.\n#####*");

        assertThat(PuzzleMove.of(start, RIGHT).orElseThrow().steps()).isEqualTo(4);
        assertThat(Solver.solve(start.position(), () -> false)).isEqualTo(new Answer.Solution(0, keys(RIGHT, DOWN)));
    }

    @Test
    void aSlideThatNeverEndsIsNoMove() {
        // A level cannot draw a head on ice, so the test freezes the cell under it.
        Rules rules = AsciiGame.setup("; puzzle: 1\n; twists: borderless\n~~@~~\n..*..")
                .rules();
        var items = new ArrayList<>(rules.items());
        items.add(items.get(0).movedTo(new Cell(2, 0)));
        var start = new Game(
                new Rules(
                        rules.board(),
                        rules.starts(),
                        items,
                        rules.stepMillis(),
                        rules.apples(),
                        rules.goal(),
                        rules.twists()),
                0);

        assertThat(PuzzleMove.of(start, RIGHT)).isEmpty();
        assertThat(Solver.solve(start.position(), () -> false)).isEqualTo(new Answer.Unsolvable());
    }

    @Test
    void givesUpOnceItIsCancelled() {
        var asked = new AtomicInteger();

        assertThat(Solver.solve(puzzle(DEAD_END).position(), () -> asked.incrementAndGet() > 3))
                .isInstanceOfSatisfying(
                        Answer.GaveUp.class,
                        gaveUp -> assertThat(gaveUp.limit()).isEqualTo(Solver.Limit.TIME));
        assertThat(asked).hasValue(4);
    }

    @Test
    void givesUpSoonerOnALargeLevel() {
        String row = ".".repeat(1000) + "\n";
        Game start = puzzle(">>>>>>>@\n" + row.repeat(998) + "*");

        assertThat(Solver.solve(start.position(), () -> false))
                .isInstanceOfSatisfying(
                        Answer.GaveUp.class,
                        gaveUp -> assertThat(gaveUp)
                                .matches(it -> it.limit() == Solver.Limit.MEMORY && it.positions() < 1000));
    }

    @Provide
    Arbitrary<String> puzzles() {
        return Arbitraries.randomValue(SolverTest::draw).filter(SolverTest::isAccepted);
    }

    private static String draw(Random random) {
        int width = 4 + random.nextInt(2);
        int height = 3 + random.nextInt(2);
        String snake = ">".repeat(random.nextInt(3)) + "@";
        var marks = new ArrayList<>(MARKS);
        Collections.shuffle(marks, random);
        String items = String.join("", marks.subList(0, 1 + random.nextInt(4)));
        var cells = new ArrayList<>(
                List.of((items + ".".repeat(width * height - snake.length() - items.length())).split("")));
        Collections.shuffle(cells, random);
        cells.add(width * random.nextInt(height), snake);
        var text = new StringBuilder("; twists:");
        List.of(" borderless", " cheese", " twin").stream()
                .filter(twist -> random.nextInt(4) == 0)
                .forEach(text::append);
        String grid = String.join("", cells);
        for (int y = 0; y < height; y++) {
            text.append('\n').append(grid, y * width, (y + 1) * width);
        }
        return text.toString();
    }

    private static boolean isAccepted(String drawing) {
        try {
            return puzzle(drawing).status() == Status.PLAYING;
        } catch (LevelException e) {
            return false;
        }
    }

    /** Tries every sequence of keys by plain steps. It remembers no position and prunes none. */
    private static boolean winsWithin(Game game, int moves) {
        for (Direction key : Direction.ALL) {
            if (key != game.player().heading().opposite()) {
                Game next = game.copy();
                boolean playsOn = move(next, key);
                if (next.status() == Status.WON || (playsOn && moves > 1 && winsWithin(next, moves - 1))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Makes a move, and returns whether another can follow it. */
    private static boolean move(Game game, Direction key) {
        game.turn(0, key);
        for (int steps = 0; steps < ENDLESS && game.status() == Status.PLAYING; steps++) {
            game.step();
            if (!game.isHeadingForced(game.player())) {
                return game.status() == Status.PLAYING;
            }
        }
        return false;
    }

    private static Game puzzle(String drawing) {
        return AsciiGame.board("; puzzle: 1\n" + drawing);
    }

    private static List<Game> history(String drawing, Direction... keys) {
        var history = new ArrayList<>(List.of(puzzle(drawing)));
        for (Direction key : keys) {
            history.add(PuzzleMove.of(history.get(history.size() - 1), key)
                    .orElseThrow()
                    .after());
        }
        return history;
    }

    private static List<PuzzleKey> keys(Direction... ways) {
        return Stream.of(ways).map(way -> new PuzzleKey(0, way)).toList();
    }
}
