package snakefx.content.twist;

import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import java.util.List;
import java.util.Set;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import snakefx.cli.KeyScript;
import snakefx.content.Setup;
import snakefx.content.goal.WinRound;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.SnakeView;
import snakefx.engine.state.Start;
import snakefx.engine.state.Status;
import snakefx.engine.twist.TwistSpec;
import snakefx.replay.Playback;
import snakefx.replay.Recording;
import snakefx.replay.Turns;
import snakefx.testing.AsciiGame;

class HelmetTest {
    @Test
    void aHelmetTakesOneCrashAndTheSnakeStaysWhereItIsWithTimeToTurn() {
        Game game = board("""
        >@+#
        ...*
        """);

        assertThat(play(game, "..")).is(Status.PLAYING).looksLike("""
        .>@#
        ...*
        """);
        Assertions.assertThat(game.stepMillis()).isEqualTo(4 * 135);
        Assertions.assertThat(game.overlays()).isEmpty();
        assertThat(play(game, ".")).diedOf(Hazard.WALL);
    }

    @Test
    void theTurnThatWasTriedIsRecordedButTheHeadingAndTheQueueAreNotKept() {
        var run = new Recording(AsciiGame.setup(">@+..\n....*"), 1);

        new KeyScript(".UL..").play(run);

        assertThat(run.game()).is(Status.PLAYING).looksLike("..>@.\n....*\n");
        Assertions.assertThat(run.replay().turns()).containsExactly(new Turns("1U"));
        Assertions.assertThat(Playback.toEnd(run.replay()).differences()).isEmpty();
    }

    @Test
    void aSnakeWearsOneAtMost() {
        assertThat(play(board(">@++#\n....*"), "....")).diedOf(Hazard.WALL);
    }

    @Test
    void theOthersAreJudgedAgainWithTheSavedSnakeStandingStill() {
        Start saved = Start.straight(new Cell(3, 2), Direction.RIGHT, 2);
        Game follower = afterTwoSteps(saved, Start.straight(new Cell(3, 4), Direction.UP, 1), 5);
        Game headOn = afterTwoSteps(saved, Start.straight(new Cell(7, 2), Direction.LEFT, 2), 9);

        Assertions.assertThat(follower.snakes()).extracting(SnakeView::alive).containsExactly(true, false);
        Assertions.assertThat(headOn.snakes())
                .extracting(SnakeView::head)
                .containsExactly(new Cell(4, 2), new Cell(5, 2));
        assertThat(headOn).is(Status.PLAYING);
    }

    @Test
    void oneLiesAtTheStartAndAnotherComesWithATenthAppleOnlyIfNoneIsLeft() {
        Game game = board(Helmet.TYPE, ">@." + "*".repeat(21) + "\n" + "#".repeat(24));
        Assertions.assertThat(game.has(Helmet.HELMET, new Cell(2, 0))).isTrue();

        Assertions.assertThat(helmets(play(game, ".".repeat(11))))
                .as("one is worn")
                .isZero();
        Assertions.assertThat(helmets(play(game, "U." + ".".repeat(9))))
                .as("it broke")
                .isZero();
        Assertions.assertThat(helmets(play(game, ".")))
                .as("the twentieth apple")
                .isOne();
    }

    @Test
    void aMarkSwitchesTheTwistOnWhateverTheFlagsSayAndThenNoneFallsAtRandom() {
        Setup setup = AsciiGame.setup(">@+" + "*".repeat(12) + "\n.").withTwists(Set.of());

        Assertions.assertThat(setup.twists()).containsExactly(Helmet.TYPE);
        Assertions.assertThat(helmets(play(new Game(setup.rules(), 1), ".U." + ".".repeat(11))))
                .isZero();
    }

    /** The first snake takes a helmet at (4, 2) in the first step. */
    private static Game afterTwoSteps(Start first, Start second, int width) {
        var rules = new Rules(
                Board.open(new Size(width, 5), Edges.SOLID),
                List.of(first, second),
                List.of(new Item(Helmet.HELMET, new Cell(4, 2))),
                100,
                new Rules.Apples(0, List.of(), 1, Rules.Refill.AT_ONCE),
                new WinRound(),
                List.of(TwistSpec.of(Helmet.TYPE)));
        return play(new Game(rules, 1), "..");
    }

    private static long helmets(GameView game) {
        return game.items().stream().filter(item -> item.is(Helmet.HELMET)).count();
    }
}
