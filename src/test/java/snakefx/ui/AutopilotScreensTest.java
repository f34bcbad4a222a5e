package snakefx.ui;

import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.L;
import static javafx.scene.input.KeyCode.UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.player.Lineup;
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
        play(Lineup.of(Setup.of(Mode.CLASSIC).withSeed(1).withMatch(MatchSetup.against(List.of(Rival.MEDIUM)))));

        pass(1, 2100);
        steps(18, 135);

        assertThat(text("#outcome")).isEqualTo("Noodle takes the round");
    }

    private boolean moves() {
        int before = picture("#board");
        pass(50);
        return picture("#board") != before;
    }
}
