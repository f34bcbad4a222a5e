package snakefx.ui;

import static javafx.scene.input.KeyCode.A;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.W;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.match.MatchSetup;
import snakefx.engine.grid.Size;
import snakefx.storage.file.StorageException;
import snakefx.ui.app.Router;

class MatchScreenTest extends WindowTest {
    private static final Setup MATCH =
            Setup.of(Mode.CLASSIC).withSize(new Size(12, 5)).withMatch(MatchSetup.against(List.of(Rival.FRIEND)));

    @Test
    void wasdPlaysAgainstTheArrowsAndTheMatchIsRecordedButNotScored() throws StorageException {
        play(MATCH);

        crash(W);
        assertThat(text("#ready")).startsWith("That round goes to Player 2");
        crash(DOWN);
        crash(DOWN);
        crash(DOWN);
        assertThat(shown()).contains("Player 1 wins the match", "3–1");
        assertThat(storedRuns()).isEmpty();
        close();

        open(Router::recentGames);
        press(ENTER);
        awaitShown("Round 1 of 4");
        press(N);
        assertThat(shown()).contains("Round 2 of 4");
    }

    @Test
    void theMenuSaysWhyPeacefulCannotBeAMatch() {
        open(Router::newGame);

        press(DOWN, DOWN, DOWN, DOWN, DOWN, RIGHT, DOWN, DOWN, DOWN, DOWN, LEFT, SPACE, KeyCode.P);

        assertThat(text("#about")).contains("peaceful is for one player");
    }

    /** Starts a round, and steers one snake into the edge. */
    private void crash(KeyCode key) {
        press(A, key);
        pass(1200, 135, 135, 100, 1600, 1);
    }
}
