package snakefx.content.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.bot.Bots;
import snakefx.bot.Opponent;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.twist.Twists;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.Segment;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistType;
import snakefx.replay.Playback;
import snakefx.replay.Recording;
import snakefx.testing.AllTwists;
import snakefx.testing.Wanderer;

class MatchKindTest {
    private static Setup match(Setup options, MatchKind kind, int players) {
        List<Player> all = MatchSetup.against(Collections.nCopies(players - 1, Rival.FRIEND))
                .players();
        return options.withMatch(new MatchSetup(kind, 3, all));
    }

    @ParameterizedTest
    @CsvSource({"3, 2, 20, 0", "3, 5, 29, 0", "2, 5, 50, 5"})
    void inAMatchTheWaterTakesARingEveryFourSecondsWhateverIsEaten(
            int rulesVersion, int speed, int steps, int stepsForAnApple) {
        Setup options =
                Setup.of(Mode.WRAP).withSize(new Size(40, 20)).withApples(60).withSpeed(speed);
        var game = new Game(
                match(options.withRulesVersion(rulesVersion), MatchKind.FLOOD, 2)
                        .rules(),
                1);

        while (game.status() == Status.PLAYING && !game.eventCounts().containsKey("water-rose")) {
            game.step();
        }

        assertThat(game.applesEaten()).isPositive();
        assertThat(game.steps()).isEqualTo(steps + stepsForAnApple * game.applesEaten());
    }

    @Property(seed = "1", tries = 300)
    void eachHeadIsEquallyFarFromItsNearestFirstApple(
            @ForAll Mode mode,
            @ForAll MatchKind kind,
            @ForAll @IntRange(min = 2, max = 4) int players,
            @ForAll @IntRange(min = 1, max = 10) int apples,
            @ForAll long seed) {
        Assume.that(kind != MatchKind.ARENA);
        var game =
                new Game(match(Setup.of(mode).withApples(apples), kind, players).rules(), seed);

        IntSummaryStatistics nearest = game.snakes().stream()
                .mapToInt(snake -> game.apples().stream()
                        .mapToInt(apple -> game.board().distance(snake.head(), apple))
                        .min()
                        .orElseThrow())
                .summaryStatistics();

        assertThat(nearest.getMax() - nearest.getMin()).isLessThanOrEqualTo(1);
    }

    @Test
    void everySeatIsDealtEveryStart() {
        Rules rules = match(Setup.of(Mode.CLASSIC), MatchKind.LAST, 4).rules();

        Stream<List<Cell>> deals = LongStream.range(0, 200)
                .mapToObj(seed -> new Game(rules, seed)
                        .snakes().stream().map(SnakeView::head).toList());

        assertThat(deals.distinct()).hasSize(24);
    }

    @Test
    void theFirstRulesDealNothing() {
        Rules rules = match(Setup.of(Mode.CLASSIC).withRulesVersion(1), MatchKind.LAST, 2)
                .rules();

        assertThat(LongStream.range(0, 20)
                        .mapToObj(seed -> new Game(rules, seed).player().head()))
                .containsOnly(new Cell(4, 4));
    }

    @Test
    void trailsAndFloodBringTheirTwists() {
        assertThat(match(Setup.of(Mode.CLASSIC), MatchKind.TRAILS, 2).twists()).containsExactly(Twists.byId("trail"));
        assertThat(match(Setup.of(Mode.CLASSIC), MatchKind.FLOOD, 2).twists()).containsExactly(Twists.byId("flood"));
    }

    @Test
    void aDeadSnakeOfAFeastWaitsOnItsNewPlaceAndComesBackShortWithItsPoints() {
        var game = new Game(match(Setup.of(Mode.CLASSIC), MatchKind.FEAST, 2).rules(), 1);
        SnakeView snake = game.player();
        TurnSource bot = new Bots(game, 1).create(Opponent.MEDIUM, 0);
        assertThat(game.apples()).hasSize(5);
        while (snake.alive()) {
            game.step(List.of(snake.score() < 3 ? bot : TurnSource.KEYS));
        }
        int points = snake.score();

        IntStream.range(0, 14).forEach(step -> game.step());
        List<Segment> shown = List.copyOf(snake.segments());
        assertThat(snake.alive()).isFalse();
        assertThat(game.overlays()).extracting(Overlay::cell).contains(snake.head());
        game.step();

        assertThat(snake.alive()).isTrue();
        assertThat(snake.segments()).hasSize(3).containsExactlyElementsOf(shown);
        assertThat(snake.score()).isEqualTo(points).isGreaterThanOrEqualTo(3);
    }

    @Property(seed = "2", tries = 40)
    void aFeastLastsAMinuteAndGoesToTheMostPointsWithAnyTwists(
            @ForAll("twists") Set<TwistType> twists, @ForAll long seed) {
        var run = new Recording(
                match(Setup.of(Mode.CLASSIC).withTwists(AllTwists.playable(twists, 4)), MatchKind.FEAST, 4), seed);
        Game game = run.game();
        while (game.status() == Status.PLAYING) {
            run.record(new Wanderer(seed).step(game));
        }

        List<Integer> points = game.snakes().stream().map(SnakeView::score).toList();
        int best = Collections.max(points);
        assertThat(game.millis()).isBetween(60_000L, 61_000L);
        assertThat(game.winner())
                .isEqualTo(
                        Collections.frequency(points, best) == 1
                                ? OptionalInt.of(points.indexOf(best))
                                : OptionalInt.empty());
        assertThat(Playback.toEnd(run.replay()).differences()).isEmpty();
    }

    @Provide
    Arbitrary<Set<TwistType>> twists() {
        return Arbitraries.subsetOf(Twists.ALL).ofMaxSize(8);
    }
}
