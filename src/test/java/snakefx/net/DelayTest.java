package snakefx.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snakefx.bot.Bots;
import snakefx.bot.Opponent;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.match.MatchKind;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.DashKey;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistType;
import snakefx.session.MatchSession;
import snakefx.session.Phase;
import snakefx.testing.AllTwists;

/** Matches over links that are slow, uneven or stalled. */
class DelayTest {
    private static final Setup CLASSIC = Setup.of(Mode.CLASSIC);

    private record Turn(int round, int step, Cell from, Direction way) {}

    @Test
    void aGuestsTurnsAreTakenAtTheCellsWhereTheyWerePressed() {
        var network = new SimulatedNetwork(SimulatedNetwork.lineup(CLASSIC, 4)
                        .withKind(MatchKind.FEAST)
                        .withBot(1, Rival.EASY))
                .withDelay(100, 20);
        Guest guest = network.join("Ada");
        MatchSession match = network.start();
        Set<Turn> taken = turnsOfTheFirstSeat(match);

        List<Turn> pressed = playAsAPerson(network, guest.match().orElseThrow(), snake -> {});

        assertThat(CLASSIC.speed()).isEqualTo(5);
        assertThat(pressed).hasSizeGreaterThan(300);
        assertThat((double) pressed.stream().filter(taken::contains).count() / pressed.size())
                .isGreaterThanOrEqualTo(0.99);
        network.assertAllEndAlike(match);
    }

    @Test
    void aGuestsDashesBeginAndEndInTheStepsForWhichTheyWerePressed() {
        var network = new SimulatedNetwork(SimulatedNetwork.lineup(CLASSIC.withTwists(Twists.parse("dash")), 2)
                        .withKind(MatchKind.FEAST)
                        .withBot(1, Rival.EASY))
                .withDelay(100, 20);
        Guest guest = network.join("Ada");
        MatchSession match = network.start();
        GuestMatch shown = guest.match().orElseThrow();
        var taken = new HashSet<List<Object>>();
        match.addStepListener(events -> Stream.of(DashKey.values())
                .filter(key -> events.contains(new GameEvent.DashKeyChanged(0, key)))
                .forEach(key -> taken.add(
                        List.of(match.played().rounds().size(), match.game().steps(), key))));
        var random = new Random(1);
        var pressed = new ArrayList<List<Object>>();

        List<Turn> turns = playAsAPerson(network, shown, snake -> {
            if (random.nextInt(3) == 0) {
                DashKey key = DashKey.of(!snake.holdsDashKey());
                pressed.add(List.of(shown.round(), shown.game().steps() + 1, key));
                shown.steer(0, key, network.now());
            }
        });

        assertThat(turns).isNotEmpty();
        assertThat(pressed).hasSizeGreaterThan(150);
        assertThat((double) pressed.stream().filter(taken::contains).count() / pressed.size())
                .isGreaterThanOrEqualTo(0.99);
        network.assertAllEndAlike(match);
    }

    @Test
    void aGuestsOwnSnakeTurnsBeforeTheHostHasHeardOfIt() {
        var network =
                new SimulatedNetwork(SimulatedNetwork.lineup(CLASSIC, 1).withBot(1, Rival.EASY)).withDelay(600, 0);
        Guest guest = network.join("Ada");
        MatchSession match = network.start();
        GuestMatch shown = guest.match().orElseThrow();
        network.passUntil(() -> shown.game().steps() == 1);
        Direction way = shown.game().snakes().get(0).heading().clockwise();

        shown.steer(0, way, network.now());
        network.passUntil(() -> shown.game().steps() == 2);

        assertThat(shown.game().snakes().get(0).heading()).isEqualTo(way);
        assertThat(match.game().snakes().get(0).heading()).isNotEqualTo(way);
        network.passUntil(() -> match.game().steps() == 2);
        assertThat(match.game().snakes().get(0).heading()).isEqualTo(way);
    }

    @ParameterizedTest
    @EnumSource(MatchKind.class)
    void aMatchOfFourEndsAlikeEverywhereAtARoundTripOf300Millis(MatchKind kind) {
        var network = new SimulatedNetwork(
                        SimulatedNetwork.lineup(CLASSIC, 1).withKind(kind).withBot(3, Rival.EASY))
                .withDelay(300, 40);
        Stream.of("Ada", "Bo", "Cy").forEach(network::join);

        network.assertAllEndAlike(network.startWithBots());
    }

    @Test
    void aStallOfTwoSecondsHoldsNobodyElseUp() {
        var network =
                new SimulatedNetwork(SimulatedNetwork.lineup(CLASSIC, 1).withKind(MatchKind.FEAST)).withDelay(100, 20);
        Stream.of("Ada", "Bo").forEach(network::join);
        MatchSession match = network.startWithBots();
        network.passUntil(() -> match.game().steps() == 10);

        network.links.get(0).stall(2000);
        network.pass(2000);

        assertThat(match.game().steps()).isEqualTo(10 + 2000 / match.game().stepMillis());
        assertThat(network.guests.get(1).match().orElseThrow().game().steps())
                .isGreaterThanOrEqualTo(match.game().steps());
        network.assertAllEndAlike(match);
    }

    @Property(seed = "1", tries = 12)
    void anyTwistsEndAlikeEverywhere(@ForAll("twists") Set<TwistType> twists) {
        Setup options = Setup.of(Mode.POCKET).withTwists(AllTwists.playable(twists, 3));
        var network = new SimulatedNetwork(SimulatedNetwork.lineup(options, 1)).withDelay(120, 40);
        Stream.of("Ada", "Bo", "Cy").forEach(network::join);

        network.assertAllEndAlike(network.startWithBots());
    }

    @Provide
    Arbitrary<Set<TwistType>> twists() {
        return Arbitraries.of(Twists.ALL).set().ofMinSize(1).ofMaxSize(5);
    }

    private static Set<Turn> turnsOfTheFirstSeat(MatchSession match) {
        var turns = new HashSet<Turn>();
        match.addStepListener(events -> {
            SnakeView snake = match.game().snakes().get(0);
            if (events.contains(new GameEvent.Turned(0, snake.heading()))) {
                Cell from = snake.alive() ? List.copyOf(snake.segments()).get(1).cell() : snake.head();
                turns.add(new Turn(match.played().rounds().size(), match.game().steps(), from, snake.heading()));
            }
        });
        return turns;
    }

    /** Presses a good key for what the screen shows, at a random moment of each step, up to its last frame. */
    private static List<Turn> playAsAPerson(SimulatedNetwork network, GuestMatch shown, Consumer<SnakeView> besides) {
        var random = new Random(1);
        var pressed = new ArrayList<Turn>();
        while (!shown.isEnded()) {
            int step = shown.game().steps();
            network.pass(random.nextInt(shown.game().stepMillis()));
            GameView game = shown.game();
            SnakeView snake = game.snakes().get(0);
            if (shown.phase() == Phase.RUNNING
                    && game.status() == Status.PLAYING
                    && snake.alive()
                    && game.steps() == step) {
                besides.accept(snake);
                new Bots(game, 1)
                        .create(Opponent.MEDIUM, 0).inputs(game).stream()
                                .filter(Direction.class::isInstance)
                                .map(Direction.class::cast)
                                .findFirst()
                                .filter(way -> way != snake.heading())
                                .ifPresent(way -> {
                                    pressed.add(new Turn(shown.round(), step + 1, snake.head(), way));
                                    shown.steer(0, way, network.now());
                                });
                network.passUntil(() -> shown.game().steps() != step || shown.phase() != Phase.RUNNING);
            }
        }
        return pressed;
    }
}
