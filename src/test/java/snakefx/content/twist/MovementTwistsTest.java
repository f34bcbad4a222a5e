package snakefx.content.twist;

import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import java.util.List;
import java.util.Set;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.Status;

/** The twists that change how a snake moves. Spare apples on a board keep random ones off it. */
class MovementTwistsTest {

    @Test
    void borderlessWrapsSolidEdges() {
        Game game = board(Borderless.TYPE, """
                .>>@
                *...
                """);

        assertThat(play(game, ".")).looksLike("""
                @.>>
                *...
                """);
    }

    @Test
    void cheeseLetsTheHeadCrossTheBodyOnOddCellsOnly() {
        Game odd = board(Cheese.TYPE, """
                ....*
                >>>v.
                ..@<.
                """);
        Game even = board(Cheese.TYPE, """
                ....*
                >>>>v
                ...@<
                """);

        assertThat(play(odd, "U..")).looksLike("""
                ..@.*
                ..>v.
                ..^<.
                """);
        assertThat(play(even, "U.")).diedOf(Hazard.OWN_BODY);
        Assertions.assertThat(odd.overlays()).extracting(Overlay::cell).containsOnly(new Cell(2, 1), new Cell(3, 2));
    }

    @Test
    void twinSwapsHeadAndTailAndForgetsTheQueue() {
        Game game = board(Twin.TYPE, """
                .....
                .v..*
                .>@*.
                """);

        assertThat(play(game, ".")).looksLike("""
                .....
                .@..*
                .^<<.
                """);
        Assertions.assertThat(game.stepMillis()).isEqualTo(3 * 135);
        assertThat(play(game, ".")).looksLike("""
                .@...
                .^..*
                .^<..
                """);
        Assertions.assertThat(game.stepMillis()).isEqualTo(135);
    }

    @Test
    void aTurnThatWasQueuedBeforeTheSwapIsNotTaken() {
        Game game = board(Twin.TYPE, """
                ....*
                ..>@.
                ...*.
                """);

        assertThat(play(game, "DR..")).looksLike("""
                ....*
                .@<<.
                .....
                """);
    }

    @Test
    void aPortalLeadsToItsPartnerForOnePointAndOneCell() {
        Game game = board(Portal.TYPE, """
                >@*#
                ##.#
                """);

        assertThat(game).looksLike("""
                >@1#
                ##1#
                """);
        assertThat(play(game, ".")).looksLike("""
                >>*#
                ##@#
                """);
        Assertions.assertThat(game.player().heading()).isEqualTo(Direction.RIGHT);
        Assertions.assertThat(game.player().score()).isEqualTo(1);
        Assertions.assertThat(game.stepMillis()).isEqualTo(2 * 135);
    }

    @Test
    void thereAreAsManyPairsAsTheAppleCountEachWithItsOwnMark() {
        var game = new Game(
                Setup.of(Mode.CLASSIC)
                        .withApples(3)
                        .withTwists(Set.of(Portal.TYPE))
                        .rules(),
                1);

        Assertions.assertThat(game.overlays()).extracting(Overlay::number).containsExactlyInAnyOrder(1, 1, 2, 2, 3, 3);
    }

    @Test
    void peacefulWaitsAtAWallAndTakesNoTurnIntoOne() {
        Game game = board(Peaceful.TYPE, """
                ..#.*
                >>@#.
                .....
                """);

        assertThat(play(game, "UL...")).is(Status.PLAYING).looksLike("""
                ..#.*
                >>@#.
                .....
                """);
        assertThat(play(game, "D.")).looksLike("""
                ..#.*
                .>v#.
                ..@..
                """);
    }

    @Test
    void peacefulCrossesTheBodyAndTheEdge() {
        Game game = board(Peaceful.TYPE, """
                >>>>v*
                ...@<.
                """);

        assertThat(play(game, "U...")).is(Status.PLAYING);
        Assertions.assertThat(game.player().head()).isEqualTo(new Cell(3, 0));
    }

    @Test
    void aPeacefulSnakeTurnsRoundInADeadEnd() {
        Game game = board(Peaceful.TYPE, """
                *####
                .>@.#
                .####
                """);

        assertThat(play(game, "...")).looksLike("""
                *####
                .@<.#
                .####
                """);
    }

    @Test
    void accelerateShortensTheStepWithEachAppleDownToTheHighestSpeed() {
        Game game = board(Accelerate.TYPE, ">@" + "*".repeat(70) + "\n.");

        Assertions.assertThat(play(game, ".").stepMillis()).isEqualTo(132);
        Assertions.assertThat(play(game, ".").stepMillis()).isEqualTo(130);
        Assertions.assertThat(game.millis()).isEqualTo(135 + 132);
        Assertions.assertThat(play(game, ".".repeat(60)).stepMillis()).isEqualTo(45);
    }

    @Test
    void poisonReversesTheKeysForTenStepsAndGivesNothing() {
        Game game = board(Poison.TYPE, """
                #>@...*#
                ########
                """);
        assertThat(game).looksLike("""
                #>@..!*#
                ########
                """);

        play(game, "...");

        Assertions.assertThat(List.of(game.player().score(), game.player().length()))
                .containsExactly(0, 2);
        Assertions.assertThat(game.overlays()).containsExactly(new Overlay(Poison.DIZZINESS, new Cell(5, 0), 10));
        Assertions.assertThat(play(game, "U").player().nextHeading()).isEqualTo(Direction.DOWN);
    }

    @ParameterizedTest
    @CsvSource({"9, DOWN", "10, UP"})
    void keysAreRightAgainAfterTenSteps(int steps, Direction meaning) {
        Game game = board(Poison.TYPE, ">@..." + "*".repeat(12) + "\n" + "#".repeat(17));
        play(game, "...");

        play(game, ".".repeat(steps) + "U");

        Assertions.assertThat(game.player().nextHeading()).isEqualTo(meaning);
    }
}
