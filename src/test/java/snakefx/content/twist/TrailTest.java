package snakefx.content.twist;

import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;

class TrailTest {
    @Test
    void theTailStaysUntilAnAppleDrawsItIn() {
        Game game = board(Trail.TYPE, ">@...*.\n......*");

        assertThat(play(game, "...")).looksLike(">>>>@*.\n......*\n");
        assertThat(play(game, ".")).looksLike("...>>@.\n......*\n");
    }

    @Test
    void anAppleThatTheTrailHasWalledInMoves() {
        Game game = board(Trail.TYPE, "*.v...\n..@...\n......");

        Assertions.assertThat(play(game, ".").apples())
                .as("the head still touches that side")
                .containsExactly(new Cell(0, 0));
        Assertions.assertThat(play(game, "R.").apples()).singleElement().matches(cell -> cell.x() > 2);
    }
}
