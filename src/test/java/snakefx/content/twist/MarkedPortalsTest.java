package snakefx.content.twist;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static snakefx.testing.AsciiGame.board;
import static snakefx.testing.AsciiGame.play;
import static snakefx.testing.GameAssert.assertThat;

import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import snakefx.engine.Game;
import snakefx.engine.grid.Cell;

class MarkedPortalsTest {
    @Test
    void aDigitUsedTwiceIsAPairAndNoOtherAppleGetsAPartner() {
        assertThat(play(board(">@2..*\n...2.."), ".")).looksLike(">>...*\n...@..\n");
        assertThatThrownBy(() -> board(">@2..\n....."))
                .hasMessage("line 1, column 3: the mark 2 must be used exactly twice");
    }

    @Test
    void aPairMayLeadToFloorThatIsShutOffAndRandomApplesFollowTheHead() {
        Game game = board("; apples: 2\n>@1#1..\n...#...");
        Assertions.assertThat(game.apples()).filteredOn(cell -> cell.x() > 3).containsExactly(new Cell(4, 0));

        Assertions.assertThat(play(game, ".").apples())
                .filteredOn(cell -> cell.x() > 3)
                .hasSize(2);
    }
}
