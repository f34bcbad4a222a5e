package snakefx.content.twist;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Item;
import snakefx.engine.state.ItemType;
import snakefx.engine.state.Overlay;
import snakefx.engine.state.SnakeView;
import snakefx.testing.GameAssert;

class ShedTest {
    @ParameterizedTest
    @CsvSource({"7, 3, 2", "12, 8, 2", "13, 8, 2", "20, 13, 3"})
    void aCrashCostsAThirdAndAtLeastFourCellsAndScattersHalfOfThem(int length, int left, int scales) {
        Game game = play(atAWall(length), ".");

        assertThat(game.player().length()).isEqualTo(left);
        assertThat(game.player().head()).isEqualTo(new Cell(length - 1, 1));
        assertThat(game.cellsOf(Shed.SCALE)).hasSize(scales);
    }

    @Test
    void aSnakeThatWouldHaveUnderThreeCellsLeftDies() {
        GameAssert.assertThat(play(atAWall(6), ".")).diedOf(Hazard.WALL);
    }

    @Test
    void forTwelveStepsTheSnakeWaitsUnhurt() {
        Game game = play(atAWall(20), "." + ".".repeat(12));
        assertThat(game.player().length()).isEqualTo(13);

        assertThat(play(game, ".").player().length()).isEqualTo(8);
    }

    @Test
    void scalesLastThirtySteps() {
        Game game = play(
                board(Shed.TYPE, "; edges: wrap\n" + ".............*\n>>>>>>>>>>>@#.\n" + "..............\n".repeat(9)),
                ".D" + ".".repeat(29));
        assertThat(game.cellsOf(Shed.FADING_SCALE)).hasSize(2);

        assertThat(play(game, ".").items()).extracting(Item::type).containsExactly(ItemType.APPLE);
    }

    @Test
    void aSnakeTurnsRoundInADeadEndAndEachScaleGivesACellAndNoPoint() {
        Game game = play(board(Shed.TYPE, "*#########\n..>>>>>>@#\n##########"), ".");
        assertThat(game.player().heading()).isEqualTo(Direction.LEFT);

        play(game, "......");

        assertThat(game.player())
                .extracting(SnakeView::length, SnakeView::score)
                .containsExactly(5, 0);
    }

    @Test
    void aHelmetBreaksFirstButNotWhileNothingHurts() {
        String tail = ">".repeat(11);
        Game helmetFirst = play(board(Shed.TYPE, "*..............\n" + tail + "@+#."), "..");
        Game shedFirst = play(board(Shed.TYPE, "*..........+#..\n" + tail + "@#.."), ".U..");

        assertThat(helmetFirst.player().length()).isEqualTo(12);
        assertThat(shedFirst.overlays()).extracting(Overlay::type).contains(Helmet.WORN);
    }

    @Test
    void noBlastHurtsASnakeThatHasJustShed() {
        Game game = play(board(Shed.TYPE, "*..........m..\n>>>>>>>>>>>@#.\n.............."), "......");

        assertThat(game.cellsOf(Mines.MINE)).isEmpty();
        assertThat(game.player())
                .extracting(SnakeView::alive, SnakeView::length)
                .containsExactly(true, 8);
    }

    private static Game atAWall(int length) {
        return board(Shed.TYPE, "*\n" + ">".repeat(length - 1) + "@#\n.");
    }
}
