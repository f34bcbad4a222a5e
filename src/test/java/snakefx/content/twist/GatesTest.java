package snakefx.content.twist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;

import org.junit.jupiter.api.Test;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Hazard;
import snakefx.engine.state.Overlay;
import snakefx.testing.AsciiGame;
import snakefx.testing.GameAssert;

class GatesTest {
    @Test
    void aLongBodyHoldsAGateOpenForItsOwnHeadAndTheGateWaitsUntilItIsClear() {
        Game game = play(AsciiGame.withoutApples(">>@_.=....\n##########\n"), "...");

        assertThat(game.player().head()).isEqualTo(new Cell(5, 0));
        assertThat(play(game, "..").hasWall(new Cell(5, 0))).isFalse();
        assertThat(play(game, ".").hasWall(new Cell(5, 0))).isTrue();
    }

    @Test
    void aShortBodyHasLeftThePlateAndHitsTheGate() {
        GameAssert.assertThat(play(AsciiGame.withoutApples(">@_..=..\n########\n"), "...."))
                .diedOf(Hazard.WALL);
    }

    @Test
    void everyPlateOfASetMustBeCoveredByASnakeOrACrateAndOtherSetsDoNotCount() {
        Game game = board("""
                ; legend: b = plate 2, g = gate 2
                >@_o_..=g
                x.b......
                """);

        assertThat(play(game, ".").hasWall(new Cell(7, 0))).isTrue();
        assertThat(play(game, ".").hasWall(new Cell(7, 0))).isFalse();
        assertThat(game.hasWall(new Cell(8, 0))).isTrue();
    }

    @Test
    void barsOpenOnceTheCreaturesOnTheSnakesSideAreCaught() {
        Game game = board("""
                ; legend: a = crab, b = bars
                >@..b..b.
                .a..#.a#.
                """);

        assertThat(game.overlays())
                .filteredOn(sign -> sign.type().id().equals("bars-count"))
                .extracting(Overlay::cell, Overlay::number)
                .containsExactly(tuple(new Cell(4, 0), 1));
        assertThat(play(game, "D.").hasWall(new Cell(4, 0))).isFalse();
        assertThat(game.hasWall(new Cell(7, 0))).isTrue();
    }

    @Test
    void aRoomHasItsOwnAppleWhateverLiesBehindAGate() {
        Game game = board(">@..=*...\n_...#....\n");

        assertThat(game.apples()).extracting(Cell::x).hasSize(2).anyMatch(x -> x < 4);
    }
}
