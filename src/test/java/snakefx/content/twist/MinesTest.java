package snakefx.content.twist;

import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import java.util.ArrayList;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.Overlay;

class MinesTest {
    @Test
    void aMineIsAWall() {
        assertThat(play(board(">@.m\n*..."), "..")).diedOf(Mines.HIT_A_MINE);
    }

    @Test
    void sixStepsAfterAHeadCameBesideItTheBlastCutsTheBodyAtAPointASegment() {
        Game game = board("""
                >>>>>@***.......
                ..........m....*
                """);

        play(game, ".".repeat(9));
        Assertions.assertThat(game.overlays()).contains(new Overlay(Mines.COUNT, new Cell(10, 1), 1));
        assertThat(play(game, ".")).looksLike("""
                ............>>>@
                ...............*
                """);
        Assertions.assertThat(game.player().score())
                .as("3 points, less 5 segments, but not below 0")
                .isZero();
    }

    @Test
    void theBlastKillsAHeadThroughItsHelmet() {
        Game game = board("""
                >@+...
                ....m.
                *.....
                """);

        assertThat(play(game, "....D..L..")).diedOf(Mines.BLOWN_UP);
    }

    @Test
    void everySecondAppleLaysOneAwayFromHeadsAndApplesAndFourAtMostLie() {
        Game game = board(Mines.TYPE, ">@" + "*".repeat(14) + "....\n" + (".".repeat(20) + "\n").repeat(14));
        var counts = new ArrayList<Long>();
        for (int apple = 0; apple < 14; apple++) {
            counts.add(play(game, ".").items().stream()
                    .filter(item -> item.is(Mines.MINE))
                    .count());
            Assertions.assertThat(game.apples())
                    .noneMatch(
                            cell -> game.board().squareRound(cell).stream().anyMatch(it -> game.has(Mines.MINE, it)));
        }

        Assertions.assertThat(counts).startsWith(0L, 1L, 1L, 2L, 2L, 3L, 3L, 4L).allMatch(count -> count <= 4);
    }
}
