package snakefx.content.twist;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.engine.Game;
import snakefx.engine.Rules;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.SnakeView;
import snakefx.testing.AsciiGame;

class CoilTest {
    private static final String ALMOST_A_RING = """
        .......*
        .v<<....
        .v*.....
        .>>@....
        ........
        """;

    @Test
    void aRingEatsItsAppleForTwiceThePointsAndSlowsTheNextStep() {
        Game game = play(board(Coil.TYPE, ALMOST_A_RING), "U.");

        assertThat(game.player())
                .extracting(SnakeView::score, SnakeView::applesEaten, SnakeView::owedGrowth)
                .containsExactly(2, 1, 1);
        assertThat(game.overlays()).containsExactly(new Overlay(Coil.FLASH, new Cell(2, 2)));
        assertThat(game.stepMillis()).isEqualTo(3 * 135);
        assertThat(play(game, "R.").player().length()).isEqualTo(8);
        assertThat(game.overlays()).isEmpty();
    }

    @Test
    void aRingThatTheTailHasLeftIsNotClosed() {
        assertThat(play(board(Coil.TYPE, ALMOST_A_RING.replace("v<<", "v<.")), "U.")
                        .player()
                        .score())
                .isZero();
    }

    @Test
    void anEmptyRingDoesNothing() {
        assertThat(play(board(Coil.TYPE, ALMOST_A_RING.replace("v*", "v.")), "U.")
                        .stepMillis())
                .isEqualTo(135);
    }

    @ParameterizedTest
    @CsvSource({"solid, 2", "wrap, 0"})
    void aCornerHelpsUnlessTheEdgesWrap(String edges, int score) {
        assertThat(play(board(Coil.TYPE, "; edges: " + edges + "\n*......*\n>>@.....\n^.......\n........"), "U.")
                        .player()
                        .score())
                .isEqualTo(score);
    }

    @ParameterizedTest
    @CsvSource({"3, 3, 2", "3, 4, 0", "17, 16, 2", "17, 17, 0"})
    void aCoilHasAtMostTheSnakesLengthAndAtMostSixteenCells(int length, int cells, int score) {
        String pocket = "*" + ".".repeat(cells - 1);
        String drawing = pocket + ".".repeat(30) + "*\n" + "#".repeat(cells) + "@" + "<".repeat(length - 1) + "\n";

        assertThat(play(board(Coil.TYPE, drawing + ".".repeat(cells + 31)), "U.")
                        .player()
                        .score())
                .isEqualTo(score);
    }

    @Test
    void theLargestPartIsNoCoilHoweverSmall() {
        Game game = play(board(Coil.TYPE, "*..*\n#@##\n#^<#"), ".");

        assertThat(game.player().score()).isEqualTo(2);
        assertThat(game.apples()).contains(new Cell(3, 0));
    }

    @Test
    void aSnakeGrowsToEightAsItStartsUnlessALevelDrawsIt() {
        var open = new Game(Setup.of(Mode.WRAP).withTwists(Set.of(Coil.TYPE)).rules(), 1);

        assertThat(play(open, "......").player().length()).isEqualTo(8);
        assertThat(play(board(Coil.TYPE, ">@.....\n......*"), "...").player().length())
                .isEqualTo(2);
    }

    @Test
    void aMatchIsNotSlowed() {
        Rules match = Setup.of(Mode.CLASSIC)
                .withTwists(Set.of(Coil.TYPE))
                .withMatch(MatchSetup.against(List.of(Rival.EASY)))
                .rules();
        Rules ring = AsciiGame.setup(ALMOST_A_RING).rules();
        var game = new Game(
                new Rules(
                        ring.board(),
                        ring.starts(),
                        ring.items(),
                        135,
                        ring.apples(),
                        ring.goal(),
                        match.twists().subList(0, 1)),
                1);

        assertThat(play(game, "U.").player().score()).isEqualTo(2);
        assertThat(game.stepMillis()).isEqualTo(135);
    }
}
