package snakefx.ui;

import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.UP;
import static javafx.scene.input.KeyCode.W;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import snakefx.content.Setup;
import snakefx.player.Score;
import snakefx.storage.file.StorageException;
import snakefx.testing.AsciiGame;
import snakefx.ui.app.Router;
import snakefx.ui.audio.Sound;
import snakefx.ui.control.NameField;

class ResultScreenTest extends WindowTest {
    private static final String NAME_FIELD = "YOUR NAME, FOR THE HIGH SCORES";
    private static final Setup ONE_APPLE = AsciiGame.setup(">@*#\n...*");

    @Test
    void keysAloneLeadFromHomeThroughAGameToTheTable() throws StorageException {
        open(Router::home);
        press(DOWN, DOWN, DOWN, DOWN, ENTER, RIGHT, UP, ENTER, RIGHT);
        steps(11, 200);
        pass(260);
        assertThat(storedRuns()).as("saved before any name is asked for").hasSize(1);

        pass(500, 250);
        assertThat(shown()).contains("You hit the edge", "First score in Meadow · saved", NAME_FIELD);
        assertThat(heard)
                .containsSubsequence(Sound.MENU, Sound.eating(0), Sound.DEATH)
                .doesNotContain(Sound.BEST);
        robot.write("Ada M");
        press(ENTER, DOWN, ENTER);

        assertThat(shown()).contains("High scores", "Meadow", "Ada M", "0:02.6", "today");
        assertThat(storedRuns()).extracting(Score::name).containsExactly("Ada M");
        press(ESCAPE);
        assertFocusOn("Scores");
    }

    @Test
    void laterResultsReuseTheNameAndNChangesIt() throws StorageException {
        play(ONE_APPLE);
        eatAndDie();
        robot.write("Ada");
        press(ENTER, ENTER);

        eatAndDie();
        assertFocusOn("Play again");
        assertThat(storedRuns()).extracting(Score::name).containsExactly("Ada", "Ada");
        press(N);
        robot.write("Жанна 0123456789012345678");
        press(ENTER);

        assertThat(storedRuns()).extracting(Score::name).containsExactly("Ada", "Жанна 01234567890123");
    }

    @Test
    void keysStillGoingAtDeathNeitherDismissTheResultNorTypeIntoTheName() {
        play(ONE_APPLE);
        press(RIGHT);
        pass(200);
        robot.press(W);
        press(SPACE, ENTER, ESCAPE);
        pass(500);

        press(KeyCode.A, ENTER);
        pass(200);
        press(KeyCode.S);
        pass(200);
        press(KeyCode.D);
        pass(2000);
        repeat(W, "w");

        assertThat(shown()).contains("You hit a wall", NAME_FIELD);
        assertThat(this.<TextField>node("#name").getText()).isEqualTo("Player");
    }

    @Test
    void aScoreOfNothingIsNeitherStoredNorCelebrated() throws StorageException {
        play(ONE_APPLE);
        press(UP);
        pass(500, 250);

        assertThat(shown()).contains("Eat an apple to enter the table").doesNotContain(NAME_FIELD);
        assertThat(heard).doesNotContain(Sound.BEST);
        assertThat(storedRuns()).isEmpty();
        press(ENTER);
        assertThat(shown()).contains("Press an arrow key to start");
    }

    /** Dead keys need the input method, which JavaFX turns on only for a field that has its skin by then. */
    @Test
    void theNameFieldIsReadyForDeadKeysBeforeItGetsTheFocus() {
        assertThat(onFx(() -> new NameField().getInputMethodRequests())).isNotNull();
    }

    @Test
    void aWinHasItsOwnMoment() {
        play(AsciiGame.setup("; goal: 1\n>@*.\n...."));
        press(RIGHT);

        pass(40, 500);
        assertThat(heard).containsExactly(Sound.eating(0), Sound.WIN);
        assertThat(shown()).doesNotContain("You won!");
        pass(1100);

        assertThat(shown()).contains("You won!");
    }

    @Test
    void whereItCannotSaveTheGamePlaysOnAndSaysSo() throws IOException {
        Files.writeString(folder.resolve("scores.json"), "{\"format\": 7}");
        play(ONE_APPLE);
        assertThat(shown()).anyMatch(text -> text.contains("scores.json is from a newer version"));

        eatAndDie();

        assertThat(text("#standing")).isEqualTo("First score in test · not saved");
    }

    private void eatAndDie() {
        press(RIGHT);
        pass(200, 500, 250);
        settle();
    }

    /** What the system sends while a key stays down. The robot has no auto-repeat. */
    private void repeat(KeyCode key, String character) {
        robot.interact(() -> {
            Node target = stage.getScene().getFocusOwner();
            Event.fireEvent(target, new KeyEvent(KeyEvent.KEY_PRESSED, "", character, key, false, false, false, false));
            Event.fireEvent(
                    target,
                    new KeyEvent(KeyEvent.KEY_TYPED, character, "", KeyCode.UNDEFINED, false, false, false, false));
        });
    }
}
