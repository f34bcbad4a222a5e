package snakefx.content.twist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import snakefx.content.MatchSetup;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.goal.WinRound;
import snakefx.content.level.Level;
import snakefx.content.level.LevelReader;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Simulation;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Start;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistSpec;
import snakefx.engine.twist.TwistType;
import snakefx.testing.AllTwists;
import snakefx.testing.AsciiGame;
import snakefx.testing.Wanderer;
import snakefx.text.Words;

class TwistPropertiesTest {

    /** {@code -Dsnakefx.games=100} plays a hundred times as many games. */
    private static final int GAMES = Integer.getInteger("snakefx.games", 1);

    private static final List<TwistType> ALL = Twists.ALL;

    /** With a dead end, a doorway and little room. */
    private static final Level NOOKS = LevelReader.parse("""
            .......#.
            .##....#.
            ....#....
            ....#..##
            .#.......
            .#...#...
            """, "nooks");

    /** The snake fills all but five cells. */
    private static final Level NEARLY_FULL = LevelReader.parse("""
            >>>>>v
            v<<<<<
            >>>>>v
            v<<<<<
            @*....
            """, "nearly full");

    private static final List<Setup> BOARDS = List.of(
            Setup.of(Mode.CLASSIC).withSize(new Size(12, 10)),
            Setup.of(Mode.WRAP).withSize(new Size(6, 5)).withApples(99),
            Setup.of(Mode.CLASSIC, NOOKS).withApples(2),
            Setup.of(Mode.CLASSIC, NEARLY_FULL));

    static Stream<Set<TwistType>> eachTwistAndEachPair() {
        return ALL.stream()
                .flatMap(one -> ALL.stream().map(other -> AllTwists.playable(List.of(one, other), 1)))
                .distinct();
    }

    @Provide
    Arbitrary<Setup> mixtures() {
        return Combinators.combine(
                        Arbitraries.oneOf(
                                Arbitraries.of(BOARDS),
                                Arbitraries.of(Mode.class).map(Setup::of),
                                Arbitraries.of(Maze.ALL)
                                        .map(maze -> Setup.of(
                                                Mode.CLASSIC, maze.level().bare()))),
                        Arbitraries.subsetOf(ALL).ofMinSize(3).ofMaxSize(12))
                .as(TwistPropertiesTest::withPlayable);
    }

    @ParameterizedTest
    @MethodSource("eachTwistAndEachPair")
    void everyTwistAndEveryPairKeepsTheInvariants(Set<TwistType> twists) {
        for (Setup board : BOARDS) {
            aloneAndAgainstAFriend(
                    withPlayable(board, twists),
                    Words.ENGLISH.phrases().twists(twists).hashCode());
        }
    }

    @Property(seed = "1", tries = 60)
    void largerSetsKeepTheInvariants(@ForAll("mixtures") Setup setup, @ForAll long seed) {
        aloneAndAgainstAFriend(setup, seed);
    }

    @Property(seed = "4", tries = 120)
    void aCopyPlaysOnExactlyAsTheOriginalAndNeverAffectsIt(
            @ForAll("mixtures") Setup options,
            @ForAll boolean againstAFriend,
            @ForAll long seed,
            @ForAll @IntRange(max = 60) int copiedAt) {
        Rules rules = (againstAFriend ? match(options) : options).rules();
        var neverCopied = new Game(rules, seed);
        var original = new Game(rules, seed);
        for (int step = 0; step < copiedAt; step++) {
            new Wanderer(seed).step(neverCopied);
            new Wanderer(seed).step(original);
        }

        Game copy = original.copy();
        Game diverging = original.copy();
        Simulation simulation = original.simulate(original.player());

        for (int step = 0; step < 80; step++) {
            new Wanderer(~seed).step(diverging);
            simulation.step();
            List<GameEvent> expected = new Wanderer(seed).step(neverCopied);
            for (Game game : List.of(copy, original)) {
                assertThat(new Wanderer(seed).step(game)).isEqualTo(expected);
                assertThat(everything(game)).isEqualTo(everything(neverCopied));
            }
        }
    }

    @Property(seed = "2", tries = 60)
    void theOrderOfTheSnakesChangesNothing(@ForAll("mixtures") Setup setup, @ForAll long seed) {
        Rules rules = match(setup).rules();
        List<Start> swapped = List.of(rules.starts().get(1), rules.starts().get(0));
        var game = new Game(rules, seed);
        var other = new Game(
                new Rules(
                        rules.board(),
                        swapped,
                        rules.items(),
                        rules.stepMillis(),
                        rules.apples(),
                        rules.goal(),
                        rules.twists()),
                seed);

        while (game.status() == Status.PLAYING && game.steps() < TwistInvariants.LAST_STEP) {
            for (int snake = 0; snake < 2; snake++) {
                Direction key = new Wanderer(seed).key(game, game.snakes().get(snake));
                game.steer(snake, key);
                other.steer(1 - snake, key);
            }
            game.step();
            other.step();
            assertThat(other.items()).isEqualTo(game.items());
            assertThat(state(other, 1)).isEqualTo(state(game, 0));
            assertThat(state(other, 0)).isEqualTo(state(game, 1));
        }
    }

    /** The apples lie at fixed places, since random ones would not fall turned about. */
    @Property(seed = "3", tries = 100)
    void aGameTurnedAboutItsCentreHasTheTurnedResult(@ForAll long seed) {
        Rules usual = match(Setup.of(Mode.CLASSIC).withSize(new Size(7, 7))).rules();
        List<Cell> apples = List.of(new Cell(3, 3), new Cell(1, 5), new Cell(5, 1), new Cell(3, 0), new Cell(3, 6));
        var rules = new Rules(
                usual.board(),
                usual.starts(),
                List.of(),
                100,
                new Rules.Apples(0, apples, 1, Rules.Refill.AT_ONCE),
                new WinRound(),
                Stream.of(Twin.TYPE, Statue.TYPE, Cheese.TYPE)
                        .map(TwistSpec::of)
                        .toList());
        var game = new Game(rules, seed);
        var turned = new Game(rules, seed);

        while (game.status() == Status.PLAYING && game.steps() < TwistInvariants.LAST_STEP) {
            for (int snake = 0; snake < 2; snake++) {
                Direction key = new Wanderer(seed).key(game, game.snakes().get(snake));
                game.steer(snake, key);
                turned.steer(1 - snake, key.opposite());
            }
            game.step();
            turned.step();
        }

        for (int snake = 0; snake < 2; snake++) {
            SnakeView twin = turned.snakes().get(1 - snake);
            assertThat(game.snakes().get(snake).head())
                    .isEqualTo(new Cell(6 - twin.head().x(), 6 - twin.head().y()));
            assertThat(state(game, snake).subList(1, 4))
                    .isEqualTo(state(turned, 1 - snake).subList(1, 4));
        }
    }

    private static List<Object> everything(Game game) {
        return List.of(
                game.positionKey(),
                AsciiGame.drawing(game),
                game.apples(),
                game.overlays(),
                game.room(),
                game.status(),
                game.steps(),
                game.millis(),
                game.stepMillis());
    }

    private static List<Object> state(GameView game, int index) {
        SnakeView snake = game.snakes().get(index);
        return List.of(
                List.copyOf(snake.segments()),
                snake.score(),
                snake.killedBy(),
                game.winner().equals(OptionalInt.of(index)));
    }

    /** Leaves out the twists that conflict, and a mirror for whose snake the level has no room. */
    private static Setup withPlayable(Setup setup, Set<TwistType> twists) {
        List<TwistType> marked = setup.level().map(Level::markedTwists).orElse(List.of());
        Set<TwistType> playable = AllTwists.playable(
                twists.stream()
                        .filter(twist -> marked.stream().allMatch(other -> goTogether(twist, other)))
                        .toList(),
                1);
        try {
            return setup.withTwists(playable);
        } catch (IllegalArgumentException refusal) {
            assertThat(refusal).hasMessageContaining("no room");
            return setup.withTwists(
                    playable.stream().filter(it -> it != Mirror.TYPE).collect(Collectors.toSet()));
        }
    }

    private static boolean goTogether(TwistType one, TwistType other) {
        return AllTwists.playable(List.of(one, other), 1).containsAll(List.of(one, other));
    }

    private static Setup match(Setup setup) {
        return setup.withTwists(AllTwists.playable(setup.twists(), 2))
                .withMatch(MatchSetup.against(List.of(Rival.FRIEND)));
    }

    private static void aloneAndAgainstAFriend(Setup setup, long seed) {
        for (int game = 0; game < GAMES; game++) {
            TwistInvariants.playAndReplay(setup, seed + game);
            TwistInvariants.playAndReplay(match(setup), seed + game);
        }
    }
}
