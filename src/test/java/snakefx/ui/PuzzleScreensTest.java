package snakefx.ui;

import static javafx.scene.input.KeyCode.BACK_SPACE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.I;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.UP;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import snakefx.content.Puzzle;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;
import snakefx.ui.app.Router;

class PuzzleScreensTest extends WindowTest {
    @Test
    void aPuzzleSolvedInTheFewestMovesIsCrownedAndLeadsToTheNext() throws StorageException {
        open(Router::home);
        activate("#puzzles");
        press(ENTER, RIGHT, UP, UP, UP);
        assertThat(text("#moves")).isEqualTo("4");
        press(BACK_SPACE, BACK_SPACE, BACK_SPACE, RIGHT, RIGHT, UP, UP, LEFT, LEFT, UP);

        assertThat(text("#note")).isEqualTo("Solved in the fewest moves!");
        press(ENTER);
        assertThat(text("#details")).isEqualTo("Your body · 2 of 6");
        press(ESCAPE);

        assertThat(shown()).contains("1 of 90 solved · 1 crown");
        assertThat(new DataFolder(folder).puzzles().read().value().crowned()).containsExactly("first-bite");
        assertThat(storedRuns()).isEmpty();
    }

    @Test
    void aMoveIntoTheEdgeIsTakenBackAndAHintSaysWhereToGo() {
        play(Puzzle.ALL.get(0).setup());

        press(DOWN, I, I);

        awaitShown("Go right. From here it takes 8 moves.");
        assertThat(text("#moves")).isEqualTo("0");
    }
}
