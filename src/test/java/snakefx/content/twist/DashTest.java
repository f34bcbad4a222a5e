package snakefx.content.twist;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import snakefx.bot.Opponent;
import snakefx.cli.KeyScript;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.engine.Game;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Status;
import snakefx.replay.Challenge;
import snakefx.replay.Recording;
import snakefx.replay.Replay;
import snakefx.replay.RunCode;
import snakefx.replay.Turns;
import snakefx.session.DashHold;
import snakefx.testing.AsciiGame;
import snakefx.testing.GameAssert;
import snakefx.testing.Matches;

class DashTest {
    private static final String TRACK = ">@" + ".".repeat(60) + "\n*";

    @Test
    void aHeldKeyGivesEightExtraMoves() {
        assertThat(headAfter("[.")).isEqualTo(3);
        assertThat(headAfter("[.].")).isEqualTo(4);
        assertThat(headAfter("[].")).isEqualTo(2);
        assertThat(headAfter("[" + ".".repeat(10))).isEqualTo(1 + 10 + 8);
    }

    @Test
    void aMoveComesBackForEveryFourStepsWithNoDash() {
        String spent = "[........]";

        assertThat(headAfter(spent + "...[.")).isEqualTo(1 + 12 + 8);
        assertThat(headAfter(spent + "....[..")).isEqualTo(1 + 14 + 9);
    }

    @Test
    void eachMoveTakesATurnEatsAndMayCrash() {
        GameAssert.assertThat(play(board(Dash.TYPE, "..*..\n>>@..\n#####"), "[UR."))
                .is(Status.PLAYING);
        assertThat(play(board(Dash.TYPE, ">@**..\n......"), "[.").player().score())
                .isEqualTo(2);
        GameAssert.assertThat(play(board(Dash.TYPE, ">@.#\n...*"), "[.")).diedOf(Hazard.WALL);
    }

    @Test
    void aSnakeThatWasJustSavedGetsNoSecondMove() {
        GameAssert.assertThat(play(board(Dash.TYPE, ">@+#\n...*"), ".[.")).is(Status.PLAYING);
    }

    @Test
    void withoutTheTwistTheKeyIsIgnoredAndNotRecorded() {
        var run = new Recording(AsciiGame.setup(TRACK), 1);
        new KeyScript("[..").play(run);

        assertThat(run.game().player().head().x()).isEqualTo(3);
        assertThat(run.replay().turns()).containsExactly(new Turns(""));
    }

    @Test
    void aReplayAndACodeCarryTheKeyAndASecondTurn() {
        var run = new Recording(
                Setup.of(Mode.CLASSIC).withTwists(Set.of(Dash.TYPE)).withSeed(1), 1);
        new KeyScript("..[UR..]D.[.]..").play(run);

        assertThat(run.replay().turns()).containsExactly(new Turns("2[Ur1]D[1]"));
        assertThat(Challenge.parse(RunCode.of(run.replay(), "").orElseThrow()).ghost())
                .contains(run.replay());
    }

    @Test
    void aPressLastsItsStepsHoweverSoonItEnds() {
        Game game = board(Dash.TYPE, TRACK);
        var hold = new DashHold();
        hold.press(game, 4);
        hold.release();

        for (int step = 0; step < 6; step++) {
            hold.inputFor(game, 0).ifPresent(key -> game.steer(0, key));
            game.step();
        }

        assertThat(game.player().head().x()).isEqualTo(1 + 6 + 4);
    }

    @Test
    void aMediumBotDashesAndAnEasyOneDoesNot() {
        Setup setup = Setup.of(Mode.CLASSIC)
                .withTwists(Set.of(Dash.TYPE))
                .withMatch(MatchSetup.against(List.of(Rival.EASY)))
                .withSeed(1);

        List<Replay> rounds =
                Matches.play(setup, List.of(Opponent.MEDIUM, Opponent.EASY)).rounds();

        assertThat(rounds)
                .anyMatch(round -> round.turns().get(0).text().contains("["))
                .noneMatch(round -> round.turns().get(1).text().contains("["));
    }

    private static int headAfter(String keys) {
        return play(board(Dash.TYPE, TRACK), keys).player().head().x();
    }
}
