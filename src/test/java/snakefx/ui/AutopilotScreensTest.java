package snakefx.ui;

import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.L;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.UP;
import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;
import snakefx.ui.app.Router;

class AutopilotScreensTest extends WindowTest {

    @Test
    void aWholeGameTakesSecondsAndEntersNoScore() throws StorageException {
        new DataFolder(folder).settings().update(it -> it.withLastGame(Setup.of(Mode.MEADOW)));
        open(Router::newGame);
        press(UP, UP, ENTER, UP, UP, UP, UP, UP, UP, UP);

        await(() -> {
            pass(16);
            return shown().contains("The autopilot won");
        });

        pass(1000);
        assertThat(text("#score")).isEqualTo("78");
        close();
        assertThat(storedRuns()).isEmpty();
        assertThat(folder.resolve("unfinished")).doesNotExist();
    }

    @Test
    void thePlannedPathIsDrawnOnRequest() {
        open(router -> router.autopilot(Setup.of(Mode.CLASSIC)));
        await(() -> {
            pass(1);
            return text("#steps").equals("1");
        });
        int plain = picture("#board");

        press(L);
        assertThat(picture("#board")).isNotEqualTo(plain);
        press(L);
        assertThat(picture("#board")).isEqualTo(plain);
    }

    @Test
    void theHomeBoardPlaysForAMinuteAfterTheLastKey() {
        open(Router::home);
        await(this::moves);

        pass(60_000);
        assertThat(moves()).isFalse();
        press(DOWN);
        await(this::moves);
    }

    @Test
    void theHomeBoardPlaysAfterAScreenThatThePointerWasOn() {
        play(Setup.of(Mode.CLASSIC));
        robot.moveTo("#board");

        press(KeyCode.ESCAPE);

        await(this::moves);
    }

    @Test
    void aBotSteersItsSnakeInAMatch() {
        open(Router::newGame);
        press(DOWN, DOWN, DOWN, DOWN, DOWN, RIGHT, DOWN, RIGHT, RIGHT, KeyCode.P);
        assertThat(shown()).contains("Medium bot 2");

        press(RIGHT);
        pass(1200);
        steps(15, 200);
        pass(1600, 1);

        assertThat(text("#ready")).startsWith("That round goes to Medium bot 2");
    }

    private boolean moves() {
        int before = picture("#board");
        pass(50);
        return picture("#board") != before;
    }
}
