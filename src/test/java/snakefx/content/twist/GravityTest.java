package snakefx.content.twist;

import static snakefx.testing.GameAssert.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.cli.KeyScript;
import snakefx.engine.Game;
import snakefx.engine.PuzzleMove;
import snakefx.engine.TurnSource;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Status;
import snakefx.replay.Recording;
import snakefx.testing.AsciiGame;

class GravityTest {
    @Test
    void oneHeldCellHoldsTheWholeSnake() {
        Game game = played("RR", """
                >>@..E
                ###...
                #.....
                """);
        assertThat(game).looksLike("""
                ..>>@E
                ###...
                #.....
                """);
    }

    @Test
    void aSnakeFallsInItsShape() {
        Game game = played("RD", """
                ....E
                >>@..
                ##...
                ##...
                #####
                """);
        assertThat(game).looksLike("""
                ....E
                .....
                ##>v.
                ##.@.
                #####
                """);
    }

    @Test
    void whatIsNotHeldFallsBeforeTheFirstMove() {
        Game game = played("", """
                >@.aE
                .....
                .....
                #####
                """);
        assertThat(game).looksLike("""
                ....E
                .....
                >@.a.
                #####
                """);
    }

    @Test
    void theEdgesAndGroundBlock() {
        assertBlocked("RUD", """
                E>@
                ###
                """);
    }

    @Test
    void theLastRowIsAnEdgeForAMove() {
        assertBlocked("D", """
                >vE
                #@.
                """);
    }

    @Test
    void aSpikeBlocks() {
        assertBlocked("R", """
                >@%E
                ####
                """);
    }

    @Test
    void theNeckAndTheTipOfTheTailBlock() {
        assertBlocked("LD", """
                v@.E
                >^..
                ####
                """);
    }

    @Test
    void aSnakeOfOneCellMayTurnBack() {
        Game game = played("RLL", """
                .@.E
                ####
                """);
        assertThat(game).looksLike("""
                @..E
                ####
                """);
    }

    @Test
    void anAppleIsEatenAndTheTailStays() {
        Game game = played("R", """
                >@*.E
                ##...
                """);
        assertThat(game).looksLike("""
                >>@.E
                ##...
                """);
    }

    @Test
    void anAppleHoldsASnakeAndNeverFalls() {
        Game game = played("RR", """
                >@..E
                ##*..
                .....
                """);
        assertThat(game).looksLike("""
                ..>@e
                ##*..
                .....
                """);
    }

    @Test
    void eatingTheAppleThatHoldsYouDropsYou() {
        Game game = played("D", """
                .....
                >@..E
                .*...
                .....
                #####
                """);
        assertThat(game).looksLike("""
                .....
                ....E
                >v...
                .@...
                #####
                """);
    }

    @Test
    void aSnakeThatFallsIntoASpikeIsLost() {
        Game game = played("RR", """
                >@..E
                ##%%#
                """);
        assertThat(game).diedOf(new Hazard("spike"));
    }

    @Test
    void aSnakeWithOneCellBelowTheLastRowIsLost() {
        Game game = played("RD", """
                >@.E
                ##..
                """);
        assertThat(game).diedOf(new Hazard("fall"));
    }

    @Test
    void theExitIsAirWhileAnAppleIsLeft() {
        Game game = played("RR", """
                >@E.*
                #####
                """);
        assertThat(game).looksLike("""
                ..>@*
                #####
                """).is(Status.PLAYING);
    }

    @Test
    void aHeadThatFallsThroughTheExitLeaves() {
        Game game = played("RR", """
                >@..
                ##..
                ...E
                ....
                """);
        assertThat(game).is(Status.WON);
    }

    @Test
    void aBodyThatFallsThroughTheExitDoesNot() {
        Game game = played("RR", """
                >@..
                ##..
                ..E.
                ....
                ####
                """);
        assertThat(game).looksLike("""
                ....
                ##..
                ..E.
                ..>@
                ####
                """).is(Status.PLAYING);
    }

    @Test
    void aSnakeThatIsPushedOntoTheExitLeaves() {
        Game game = played("R", """
                >@>@E
                #####
                """);
        assertThat(game).looksLike("""
                .>@.E
                #####
                """).is(Status.PLAYING);
    }

    @Test
    void aSnakeThatLeavesDropsTheOneThatItHeld() {
        Game game = played("2R", """
                .@<.
                >@E.
                ####
                """);
        assertThat(game).looksLike("""
                ....
                .@<.
                ####
                """).is(Status.PLAYING);
    }

    @Test
    void theLastAppleLetsAnotherSnakeLeaveAtOnce() {
        Game game = played("R2R", """
                >@E.>@*
                #######
                """);
        assertThat(game).looksLike("""
                ..E.>>@
                #######
                """);
    }

    @Test
    void thePuzzleIsSolvedOnceEverySnakeHasLeft() {
        Game game = played("RL", """
                >@E@<
                #####
                """);
        assertThat(game).is(Status.WON);
    }

    @Test
    void aClosedGateIsGroundAndAnOpenOneATrapdoor() {
        Game game = played("R", """
                >@_.a.E
                ####=##
                .......
                #######
                """);
        assertThat(game).looksLike("""
                .>@...E
                #### ##
                ....a..
                #######
                """);
    }

    @Test
    void gatesChangeBeforeEachFall() {
        Game game = played("R", """
                >@a...bE
                ###.##=#
                ###_##.#
                ###.##.#
                ########
                """);
        assertThat(game).looksLike("""
                .>@....E
                ###.##=#
                ###_##.#
                ###a##b#
                ########
                """);
    }

    @Test
    void aGateDoesNotCloseOnASnake() {
        Game game = played("RRR", """
                >@_=..E
                #######
                """);
        assertThat(game).looksLike("""
                .._>@.E
                #######
                """);
    }

    @Test
    void aStepIsOneMoveWithAllItsFallsAndAChoiceIsNone() {
        Game game = played("21RR", ">@..@<\n##..##\n##...E\n######");

        Assertions.assertThat(game.steps()).isEqualTo(2);
        Assertions.assertThat(game.player().head()).isEqualTo(new Cell(3, 2));
    }

    @Test
    void aRecordedGameWithChoicesPlaysAgainAlike() {
        var run = new Recording(AsciiGame.setup(level(">@.E.@<\n#######")), 1);
        new KeyScript("2L.1R.L.2L.R.").play(run);

        Game again = new Game(run.setup().rules(), 1);
        TurnSource turns = run.replay().sources().get(0);
        while (turns.isReady(again)) {
            again.step(List.of(turns));
        }

        assertThat(again).is(Status.WON);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ; twists: gravity/>@.E/####                      | only for a puzzle with an exit
            ; puzzle: 1/>@*%/####                            | only for a puzzle with an exit
            ; puzzle: 1/; edges: wrap/>@E%/####              | the edges cannot wrap
            ; puzzle: 1/>@E%~/#####                          | seen from above
            ; puzzle: 1/@@@@E%/######                        | a fourth head
            ; puzzle: 1/@@E/###                              | a second head
            """)
    void aLevelThatCannotHaveGravityIsRefused(String lines, String cause) {
        Assertions.assertThatThrownBy(() -> AsciiGame.setup(lines.replace('/', '\n')))
                .hasMessageContaining(cause);
    }

    @Test
    void aNinthBlockIsRefused() {
        String legend = Stream.of("abcfghijl".split(""))
                .map(letter -> letter + " = block")
                .collect(Collectors.joining(", "));

        Assertions.assertThatThrownBy(() -> AsciiGame.setup("; legend: " + legend + "\n@aE\n###"))
                .hasMessageContaining("at most 8 blocks");
    }

    private static String level(String drawing) {
        return "; puzzle: 1\n; twists: gravity\n; legend: a = block, b = block\n" + drawing;
    }

    static Game played(String keys, String drawing) {
        return AsciiGame.play(AsciiGame.board(level(drawing)), keys.replaceAll("[UDLR]", "$0."));
    }

    static void assertBlocked(String keys, String drawing) {
        assertThat(played(keys, drawing))
                .looksLike(AsciiGame.drawing(played("", drawing)))
                .is(Status.PLAYING);
        Direction.ofLetters(keys)
                .forEach(way -> Assertions.assertThat(PuzzleMove.of(played("", drawing), way))
                        .isEmpty());
    }
}
