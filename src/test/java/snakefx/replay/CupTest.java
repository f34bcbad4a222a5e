package snakefx.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.content.Cup;
import snakefx.content.MatchBoards;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.match.MatchKind;
import snakefx.content.twist.Twists;
import snakefx.engine.Game;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistType;
import snakefx.testing.Matches;

class CupTest {
    @Property(seed = "1", tries = 25)
    void fiveRoundsHaveFiveKindsOnDifferentBoardsAndKeepWhatWasChosen(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 8) int seats) {
        Setup cup = Matches.ofBots(MatchKind.CUP, seats)
                .withOptions(Setup.of(Mode.CLASSIC).withSpeed(7).withTwists(Twists.parse("dash")), 5)
                .setup();
        var rounds = new ArrayList<Setup>();
        while (rounds.size() < 5) {
            rounds.add(Cup.nextRound(cup, rounds, seed));
        }
        assertThat(rounds)
                .extracting(round -> round.match().orElseThrow().kind())
                .doesNotHaveDuplicates()
                .doesNotContain(MatchKind.CUP);
        assertThat(rounds).extracting(Setup::level).doesNotHaveDuplicates();
        assertThat(rounds)
                .allMatch(round -> round.speed() == 7
                        && Match.belongTogether(round, cup)
                        && round.rules().has(TwistType.Trait.USES_DASH_KEY));
    }

    @Test
    void aboutOneRoundInThreeHasATwistOfItsOwn() {
        Setup cup = Matches.ofBots(MatchKind.CUP, 4).setup();
        Set<TwistType> drawn = Twists.parse("dash helmet bonus winged magnet cheese shed");
        assertThat(LongStream.range(0, 100)
                        .mapToObj(seed -> Cup.nextRound(cup, List.of(), seed))
                        .filter(round -> !Collections.disjoint(round.twists(), drawn)))
                .hasSizeBetween(10, 45);
    }

    @Test
    void placesGoByWhoOutlivedWhom() {
        var round =
                new Recording(Setup.of(Mode.CLASSIC).withSize(new Size(30, 30)).withMatch(cupOf(3, 5)), 1);
        List<Integer> order = new ArrayList<>();
        while (round.game().status() == Status.PLAYING) {
            // The first snake turns into the nearer edge, and the others run straight into theirs together.
            round.game().turn(0, round.game().player().head().y() < 15 ? Direction.UP : Direction.DOWN);
            round.record(round.game().step());
            round.game().snakes().stream()
                    .filter(snake -> !snake.alive() && !order.contains(snake.index()))
                    .forEach(snake -> order.add(snake.index()));
        }
        assertThat(order).startsWith(0);
        assertThat(round.replay().end().places()).containsExactly(3, 1, 1);
    }

    @Test
    void theTableGivesPointsForPlacesAndKnowsWhoCanStillWin() {
        CupTable table = cup(3, List.of(1, 2, 3), List.of(1, 2, 3)).table().orElseThrow();
        assertThat(IntStream.range(0, 3).map(table::points)).containsExactly(6, 2, 0);
        assertThat(IntStream.range(0, 3).filter(table::canStillWin)).containsExactly(0);

        table = cup(3, List.of(1, 2, 3), List.of(2, 1, 3)).table().orElseThrow();
        assertThat(IntStream.range(0, 3).filter(table::canStillWin)).containsExactly(0, 1);
    }

    @Test
    void aCupEndsAfterItsRoundsAndTheLaterRoundBreaksATie() {
        assertThat(cup(3, List.of(1, 2), List.of(1, 2)).isOver()).isFalse();
        assertThat(cup(2, List.of(1, 2), List.of(2, 1)).champion()).hasValue(1);
        assertThat(cup(1, List.of(1, 1)).isOver()).isTrue();
        assertThat(cup(1, List.of(1, 1)).champion()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4, 8})
    void everyBoardGivesEachSeatAStraightStartWithRoomAhead(int seats) {
        assertThat(MatchBoards.all()).hasSize(12).allSatisfy(board -> {
            var game = new Game(
                    Setup.of(Mode.CLASSIC, board).withMatch(cupOf(seats, 5)).rules(), 1);
            assertThat(board.keys().warnings()).isEmpty();
            assertThat(game.snakes())
                    .as(board.name())
                    .hasSize(seats)
                    .allMatch(snake -> IntStream.rangeClosed(-2, 3)
                            .mapToObj(cells -> snake.head().towards(snake.heading(), cells))
                            .noneMatch(game::hasWall));
        });
    }

    private static MatchSetup cupOf(int seats, int rounds) {
        return new MatchSetup(
                MatchKind.LAST,
                rounds,
                MatchSetup.against(Collections.nCopies(seats - 1, Rival.EASY)).players(),
                true);
    }

    @SafeVarargs
    private static Match cup(int rounds, List<Integer>... places) {
        Match match = Match.NEW;
        for (List<Integer> each : places) {
            OptionalInt winner =
                    Collections.frequency(each, 1) == 1 ? OptionalInt.of(each.indexOf(1)) : OptionalInt.empty();
            var end = new Replay.End(winner.isPresent() ? Status.WON : Status.DRAWN, 1, 0, winner, "", each);
            match = match.with(
                    new Replay(Setup.of(Mode.CLASSIC).withMatch(cupOf(each.size(), rounds)), 1, List.of(), end));
        }
        return match;
    }
}
