package snakefx.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import org.junit.jupiter.api.Test;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Status;

class StepTest {
    @Test
    void headMayFollowItsTail() {
        var game = board("""
                .v<.*
                .@^..
                """);

        assertThat(play(game, "R.")).looksLike("""
                .v<.*
                .>@..
                """);
        assertThat(play(game, "U.L.D.R.".repeat(100))).is(Status.PLAYING);
    }

    @Test
    void theBodyKillsAndTheSnakeStaysWhereItWas() {
        var game = board("""
                .v<.*
                .@^<.
                """);

        assertThat(play(game, "R...")).diedOf(Hazard.OWN_BODY).looksLike("""
                .v<.*
                .@^<.
                """);
        assertThat(game.steps()).isEqualTo(1);
        assertThat(game.millis()).isEqualTo(135);
    }

    @Test
    void wallsAndSolidEdgesKill() {
        assertThat(play(board(">@#\n..*"), ".")).diedOf(Hazard.WALL);
        assertThat(play(board(">@#\n..*"), "U.")).diedOf(Hazard.EDGE);
    }

    @Test
    void edgesThatWrapLeadToTheFarSide() {
        var game = board("""
                ; edges: wrap
                .>>@
                ..*.
                ....
                """);

        assertThat(play(game, ".U.")).looksLike("""
                ^..>
                ..*.
                @...
                """);
    }

    @Test
    void anAppleGivesAPointAndACellInTheSameStep() {
        var game = board("""
                >@*.
                ...*
                """);

        assertThat(game.step()).containsExactly(new GameEvent.AppleEaten(0, new Cell(2, 0)));
        assertThat(game.player().score()).isEqualTo(1);
        assertThat(game).looksLike("""
                >>@.
                ...*
                """);
    }

    @Test
    void eatingTheLastFreeCellWinsAtOnce() {
        var game = board("""
                >v
                *@
                """);

        assertThat(play(game, "L.")).is(Status.WON);
        assertThat(game.apples()).isEmpty();
        assertThat(game.step()).isEmpty();
    }

    @Test
    void floorOutOfReachGetsNoAppleAndDoesNotCount() {
        var game = board("""
                ; apples: 9
                >@.#..
                ####..
                """);

        assertThat(game.apples()).containsExactly(new Cell(2, 0));
        assertThat(play(game, ".")).is(Status.WON);
    }

    @Test
    void meetingTheGoalWins() {
        var game = board("""
                ; goal: 2
                >@***.
                ......
                """);

        assertThat(play(game, ".")).is(Status.PLAYING);
        assertThat(play(game, ".")).is(Status.WON);
    }

    @Test
    void thereAreNeverMoreApplesThanFreeCells() {
        assertThat(board("""
                ; apples: 5
                >>v
                ..@
                """)).looksLike("""
                >>v
                **@
                """);
    }

    @Test
    void lookingAheadChangesNothing() {
        var game = board(">@#\n..*");

        assertThat(game.crashesInNextStep(0)).isTrue();
        game.steer(0, Direction.DOWN);
        assertThat(game.crashesInNextStep(0)).isFalse();
        assertThat(game).looksLike(">@#\n..*\n");
    }
}
