package snakefx.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.content.MatchSetup;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.goal.WinRound;
import snakefx.content.twist.Twists;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Start;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistType;
import snakefx.replay.Match;
import snakefx.replay.Playback;
import snakefx.replay.Recording;
import snakefx.session.Seats;
import snakefx.testing.AllTwists;
import snakefx.testing.Matches;

class OpponentTest {
    private static final Setup CLASSIC = Setup.of(Mode.CLASSIC);

    /** A short, seeded part of what the benchmark plays. */
    @ParameterizedTest
    @CsvSource({"MEDIUM, EASY", "HARD, MEDIUM"})
    void eachStrengthBeatsTheOneBelow(Opponent stronger, Opponent weaker) {
        assertThat(Matches.winsOf(stronger, weaker, CLASSIC, 10)).isGreaterThanOrEqualTo(7);
    }

    @Property(seed = "1", tries = 8)
    void aSeedRepeatsAMatchOfFourAndItsReplayNeedsNoBot(
            @ForAll("mazes") Maze maze, @ForAll("twists") TwistType twist, @ForAll long seed) {
        Setup setup = Setup.of(Mode.POCKET, maze.level().bare())
                .withTwists(AllTwists.playable(Set.of(twist), 4))
                .withMatch(MatchSetup.against(List.of(Rival.EASY, Rival.MEDIUM, Rival.HARD)))
                .withSeed(seed);
        List<Opponent> bots = List.of(Opponent.EASY, Opponent.EASY, Opponent.MEDIUM, Opponent.HARD);

        Match match = Matches.play(setup, bots);

        assertThat(Matches.play(setup, bots)).isEqualTo(match);
        assertThat(match.rounds())
                .allMatch(round -> Playback.toEnd(round).differences().isEmpty());
    }

    @Test
    void theStrongestCutsOffARivalAlongTheEdge() {
        var apples = new Rules.Apples(1, List.of(new Cell(8, 8)), 1, Rules.Refill.AT_ONCE);
        List<Start> starts = List.of(
                Start.straight(new Cell(8, 1), Direction.RIGHT, 8), Start.straight(new Cell(5, 0), Direction.RIGHT, 5));
        Board board = Board.open(new Size(14, 9), Edges.SOLID);
        var game = new Game(new Rules(board, starts, List.of(), 100, apples, new WinRound(), List.of()), 1);
        List<TurnSource> sources =
                List.of(new Bots(game, 1).create(Opponent.HARD, 0), new Bots(game, 1).create(Opponent.MEDIUM, 1));

        while (game.status() == Status.PLAYING && game.steps() < 8) {
            IntStream.range(0, 2)
                    .forEach(snake -> sources.get(snake).inputs(game).forEach(way -> game.turn(snake, way)));
            game.step();
        }

        assertThat(game.winner()).hasValue(0);
    }

    @Provide
    Arbitrary<TwistType> twists() {
        return Arbitraries.of(Twists.ALL);
    }

    @Test
    void thirtyBotsPlayOneRoundThatItsReplayRepeats() {
        Setup setup = Setup.of(Mode.CLASSIC)
                .withSize(new Size(40, 40))
                .withApples(10)
                .withMatch(MatchSetup.against(Collections.nCopies(29, Rival.MEDIUM)));
        var run = new Recording(setup, 1);
        List<TurnSource> seats = Seats.of(new Bots(run.game(), 1).create(Opponent.MEDIUM, 0), setup, run.game(), 1);
        assertThat(run.game().living()).hasSize(30);

        while (run.game().status() == Status.PLAYING) {
            run.record(run.game().step(seats));
        }

        assertThat(run.game().snakes()).filteredOn(snake -> snake.score() > 0).hasSizeGreaterThan(15);
        assertThat(Playback.toEnd(run.replay()).differences()).isEmpty();
    }

    @Provide
    Arbitrary<Maze> mazes() {
        return Arbitraries.of(Maze.ALL);
    }
}
