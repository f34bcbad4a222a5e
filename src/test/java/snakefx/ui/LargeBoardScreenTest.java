package snakefx.ui;

import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.TAB;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.player.Lineup;
import snakefx.ui.board.BoardView;

class LargeBoardScreenTest extends WindowTest {
    @Test
    void aLargeBoardIsFollowedAndTabShowsAllOfIt() {
        play(Setup.of(Mode.CLASSIC).withSize(new Size(300, 300)));
        awaitShown("Whole board");
        BoardView board = node("#board");
        assertThat(onFx(() -> board.cellAt(board.getWidth() / 2, board.getHeight() / 2)))
                .isEqualTo(new Cell(75, 150));

        press(RIGHT);
        steps(9, 135);
        pass(134);
        assertThat(onFx(() -> board.cellAt(board.getWidth() / 2, board.getHeight() / 2)))
                .isEqualTo(new Cell(85, 150));

        press(TAB);
        assertThat(onFx(() -> board.cellAt(board.getWidth() / 2, board.getHeight() / 2))
                        .distanceTo(new Cell(150, 150)))
                .isLessThan(3);
    }

    @Test
    void twoPeopleAlwaysSeeTheWholeBoard() {
        play(Lineup.of(Setup.of(Mode.CLASSIC)
                .withSize(new Size(100, 100))
                .withMatch(MatchSetup.against(List.of(Rival.FRIEND)))));
        press(TAB);

        assertThat(this.<BoardView>node("#board").followsProperty().get()).isFalse();
        assertThat(shown()).doesNotContain("Whole board", "Follow");
    }
}
