package snakefx.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistType;
import snakefx.testing.AsciiGame;

class AutopilotTest {

    @ParameterizedTest
    @CsvSource({"6, 5, 100", "7, 5, 100", "10, 9, 20", "16, 5, 20", "17, 15, 3", "24, 21, 1", "7, 6, 50", "8, 8, 20"})
    void itFillsAnOpenBoard(int width, int height, int games) {
        assertWinsAll(Setup.of(Mode.CLASSIC).withSize(new Size(width, height)), games);
    }

    @ParameterizedTest
    @EnumSource(Mode.class)
    void itWinsInEveryModeWithFewApplesOrMany(Mode mode) {
        for (Size size : List.of(new Size(6, 5), new Size(7, 5), new Size(9, 7), new Size(8, 6))) {
            for (int apples : new int[] {1, 3, 10, 99}) {
                assertWinsAll(Setup.of(mode).withSize(size).withApples(apples), 8);
            }
        }
    }

    /** One game is within three standard deviations of the mean that the manual gives. */
    @Test
    void itFillsThirtyByThirtyWellUnderThePublishedRecord() {
        var game = new Game(Setup.of(Mode.CLASSIC).withSize(new Size(30, 30)).rules(), 1);

        AutopilotResult result = AutopilotResult.of(game, List.of(new Autopilot(game)), view -> {});

        assertThat(result.won()).isTrue();
        assertThat(result.steps()).isLessThan(40_000);
    }

    @Test
    void onALargeBoardItsNarrowSearchStillFindsEveryApple() {
        var game = new Game(Setup.of(Mode.CLASSIC).withSize(new Size(255, 256)).rules(), 1);
        var autopilot = new Autopilot(game);

        while (game.status() == Status.PLAYING && game.steps() < 20_000) {
            autopilot.turn(game).ifPresent(way -> game.turn(0, way));
            game.step();
        }

        assertThat(game.player().alive()).isTrue();
        assertThat(game.player().applesEaten()).isGreaterThan(80);
    }

    @Property(seed = "1", tries = 150)
    void withAnEvenSideItNeverEntersTheCellThatTheTailIsLeaving(
            @ForAll Mode mode,
            @ForAll @IntRange(min = 3, max = 5) int half,
            @ForAll @IntRange(min = 5, max = 8) int height,
            @ForAll long seed) {
        var game = new Game(Setup.of(mode).withSize(new Size(2 * half, height)).rules(), seed);

        AutopilotResult result = AutopilotResult.of(
                game,
                List.of(new Autopilot(game)),
                view -> assertThat(view.player().vacated().stream()
                                .findFirst()
                                .map(Segment::cell)
                                .equals(Optional.of(view.player().head())))
                        .isFalse());

        assertThat(result.won()).isTrue();
    }

    /** The invariant, checked with a union-find that shares nothing with the streets. */
    @Property(seed = "2", tries = 30)
    void afterEachAppleTheBodysLinksCloseNoRing(@ForAll Mode mode, @ForAll long seed) {
        var game = new Game(Setup.of(mode).withSize(new Size(10, 8)).rules(), seed);

        AutopilotResult.of(game, List.of(new Autopilot(game)), view -> {
            if (view.player().motion() == SnakeView.Motion.GREW) {
                assertNoRing(
                        view.player().segments().stream().map(Segment::cell).toList());
            }
        });
    }

    @ParameterizedTest
    @MethodSource("snakefx.testing.AllTwists#twists")
    void withATwistItStillPlaysWell(TwistType twist) {
        var game = new Game(
                Setup.of(Mode.CLASSIC)
                        .withSize(new Size(10, 9))
                        .withTwists(Set.of(twist))
                        .rules(),
                1);

        AutopilotResult.of(game, List.of(new Autopilot(game)), view -> {});

        assertThat(game.player().applesEaten())
                .isGreaterThanOrEqualTo(twist.id().equals("statue") ? 10 : 20);
    }

    @Test
    void itLeavesAnAppleInADeadEndAloneWhileThereIsAnother() {
        Game game = AsciiGame.board("""
                ##*####
                ##.####
                >>@...*
                .......
                """);

        assertThat(new Autopilot(game).turn(game)).contains(Direction.RIGHT);
    }

    @Test
    void aGameThatLeavesAnAppleLyingIsStoppedAndLost() {
        Game game = AsciiGame.board("; edges: wrap\n>@...\n*....");

        assertThat(AutopilotResult.of(game, List.of(TurnSource.KEYS), view -> {}))
                .isEqualTo(new AutopilotResult(false, 40));
    }

    private static void assertWinsAll(Setup setup, int games) {
        Rules rules = setup.rules();
        for (int seed = 0; seed < games; seed++) {
            var game = new Game(rules, seed);
            assertThat(AutopilotResult.of(game, List.of(new Autopilot(game)), view -> {})
                            .won())
                    .as("%s, seed %d", setup.category(), seed)
                    .isTrue();
        }
    }

    private static void assertNoRing(List<Cell> body) {
        var links = new HashSet<Set<String>>();
        for (int i = 1; i < body.size(); i++) {
            Cell from = body.get(i);
            Cell to = body.get(i - 1);
            links.add(Set.copyOf(
                    block(from).equals(block(to))
                            ? List.of(corner(from), corner(to))
                            : List.of(block(from), block(to))));
        }
        var parents = new HashMap<String, String>();
        for (Set<String> link : links) {
            List<String> roots = link.stream()
                    .map(vertex -> root(vertex, parents))
                    .distinct()
                    .toList();
            assertThat(roots).as("a ring through %s", link).hasSameSizeAs(link);
            roots.stream().skip(1).forEach(root -> parents.put(root, roots.get(0)));
        }
    }

    private static String root(String vertex, Map<String, String> parents) {
        return parents.containsKey(vertex) ? root(parents.get(vertex), parents) : vertex;
    }

    private static String block(Cell cell) {
        return "block " + cell.x() / 2 + "," + cell.y() / 2;
    }

    private static String corner(Cell cell) {
        boolean border = cell.x() == 0 || cell.y() == 0 || cell.x() == 9 || cell.y() == 7;
        return border ? "border" : "corner " + (cell.x() + 1) / 2 + "," + (cell.y() + 1) / 2;
    }
}
