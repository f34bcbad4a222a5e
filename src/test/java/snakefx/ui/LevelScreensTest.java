package snakefx.ui;

import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snakefx.content.Maze;
import snakefx.player.Settings;
import snakefx.profile.ScoredPlay;
import snakefx.replay.Playback;
import snakefx.replay.Recording;
import snakefx.session.Run;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;
import snakefx.testing.Mazes;
import snakefx.testing.Wanderer;
import snakefx.ui.app.Router;

class LevelScreensTest extends WindowTest {

    @Test
    void twistsAreChosenFromTheKeyboardAndExplained() {
        open(Router::newGame);

        press(DOWN, DOWN, DOWN, DOWN, DOWN, RIGHT, SPACE, DOWN, LEFT, ENTER);
        assertThat(shown()).contains("✓ Wall", "✓ Winged", "The apples fly, and bounce.");
        int atRest = picture("#board");
        pass(700, 100);
        assertThat(picture("#board")).as("the demonstration").isNotEqualTo(atRest);

        press(UP, UP, UP, UP, UP, UP, UP, ENTER);
        assertThat(node("#twists").getAccessibleText()).isEqualTo("Wall + Winged");
    }

    @Test
    void aMazeIsPlayedFreelyWithOnlyItsGridAndEdges() {
        open(Router::newGame);

        press(DOWN, DOWN, LEFT, KeyCode.P);
        assertThat(shown())
                .as("the only maze that is open")
                .contains("First steps", "Classic · 13×9 · speed 5 · 1 apple");
    }

    @Test
    void ownLevelsAreListedAndABadOneWithItsError() throws IOException {
        Path levels = Files.createDirectory(folder.resolve("levels"));
        Files.writeString(levels.resolve("a.TXT"), "\uFEFF; Name: Mine\r\n......\r\n......\r\n");
        Files.writeString(levels.resolve("b.txt"), "..\n.z");
        open(Router::newGame);

        press(DOWN, DOWN, LEFT, KeyCode.P);
        assertThat(shown()).contains("b.txt", "Custom game");
        assertThat(text("#about")).contains("line 2, column 2: unknown mark 'z'");
        press(LEFT, KeyCode.P);

        assertThat(text("#title")).isEqualTo("Mine");
    }

    @Test
    void aLockedMazeSaysWhatOpensIt() {
        open(router -> router.campaign(Optional.of(Mazes.byId("garden-gate"))));

        press(ENTER);

        assertThat(shown()).contains("0 of " + 3 * Maze.ALL.size(), "Locked", "Win maze 2 or 3 to open this one");
    }

    @Test
    void aWinEarnsStarsThatAreStoredAndLeadsToTheNextMaze() throws StorageException {
        new DataFolder(folder).settings().update(it -> it.withName("Ada"));
        Recording won = Wanderer.winning(Mazes.FIRST_STEPS.setup());
        Recording nearly =
                new Playback(won.replay()).runTo(won.game().steps() - 1).recording();
        nearly.game().steer(0, won.game().player().heading());
        open(router -> router.show(new ScoredPlay(Run.resumed(UUID.randomUUID().toString(), nearly), profile.runs())));

        press(SPACE);
        pass(1200, 180, 1600, 300);
        assertFocusOn("Next maze");
        press(ENTER);

        assertThat(text("#title")).isEqualTo("Windfall");
        assertThat(new DataFolder(folder).campaign().read().value().best(Mazes.FIRST_STEPS))
                .contains(won.game().millis());
        assertThat(storedSettings().lastGame()).isEqualTo(Settings.DEFAULTS.lastGame());
    }
}
