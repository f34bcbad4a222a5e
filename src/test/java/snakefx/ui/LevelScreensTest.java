package snakefx.ui;

import static javafx.scene.input.KeyCode.B;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.UP;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import snakefx.content.Maze;
import snakefx.content.level.LevelDraft;
import snakefx.engine.grid.Size;
import snakefx.player.Settings;
import snakefx.replay.Playback;
import snakefx.replay.Recording;
import snakefx.session.Run;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;
import snakefx.testing.Wanderer;
import snakefx.ui.app.Router;

class LevelScreensTest extends WindowTest {

    @Test
    void twistsAreChosenFromTheKeyboardAndExplained() {
        open(Router::newGame);

        press(DOWN, DOWN, DOWN, DOWN, DOWN, DOWN, RIGHT, SPACE, DOWN, LEFT, ENTER);
        assertThat(shown()).contains("✓ Wall", "✓ Winged", "The apples fly, and bounce.");
        int atRest = picture("#board");
        pass(700, 100);
        assertThat(picture("#board")).as("the demonstration").isNotEqualTo(atRest);

        press(UP, UP, UP, UP, UP, UP, UP, UP, ENTER);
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
    void theEditorPaintsPlaysAndSavesWhereverTheNamePoints() throws IOException, StorageException {
        edit();

        press(SPACE, B, LEFT, SPACE, B, LEFT, SPACE, ENTER, RIGHT);
        pass(135, 100, 600);
        awaitShown("You hit a wall with 1 point in 0:00.2.");
        robot.interact(() -> this.<TextField>node("#name").setText("../../up"));
        robot.push(SHORTCUT, S).push(SHORTCUT, S);
        settle();

        assertThat(folder.resolve("levels").toFile().list()).containsExactly("level-1.txt");
        assertThat(folder.resolve("levels/level-1.txt")).hasContent("""
                ; name: ../../up
                ........
                ........
                >>@*#...
                ........
                ........
                """);
        assertThat(storedRuns()).isEmpty();
    }

    @Test
    void aDragPaintsALineWhichOneUndoTakesBack() {
        edit();

        robot.moveTo("#board").press(MouseButton.PRIMARY).moveBy(-5000, 0).release(MouseButton.PRIMARY);
        robot.push(SHORTCUT, S);
        settle();
        assertThat(folder.resolve("levels/level-1.txt")).content().contains("\n####");
        robot.push(SHORTCUT, Z).push(SHORTCUT, S);
        settle();

        assertThat(folder.resolve("levels/level-1.txt")).content().doesNotContain("#");
    }

    @Test
    void changesAreNotLostToEscapeOrToClosingTheWindow() {
        edit();

        press(SPACE, ESCAPE);
        assertFocusOn("Save and leave");
        close();

        assertThat(folder.resolve("levels/level-1.txt")).content().contains("#");
    }

    @Test
    void aLockedMazeSaysWhatOpensIt() {
        open(Router::campaign);

        press(RIGHT, ENTER);

        assertThat(shown()).contains("Campaign", "0 of 60 stars", "Win maze 1 to open this one");
        assertThat(node("#map").lookupAll("BoardView"))
                .filteredOn(thumbnail -> thumbnail.getOpacity() == 1)
                .hasSize(1);
    }

    @Test
    void aWinEarnsStarsThatAreStoredAndLeadsToTheNextMaze() throws StorageException {
        new DataFolder(folder).settings().update(it -> it.withName("Ada"));
        Recording won = Wanderer.winning(Maze.FIRST_STEPS.setup());
        Recording nearly =
                new Playback(won.replay()).runTo(won.game().steps() - 1).recording();
        nearly.game().steer(0, won.game().player().heading());
        open(router -> router.play(Run.resumed(UUID.randomUUID().toString(), nearly)));

        press(SPACE);
        pass(1200, 180, 1600, 300);
        assertFocusOn("Next maze");
        press(ENTER);

        assertThat(text("#title")).isEqualTo("Pillars");
        assertThat(new DataFolder(folder).campaign().read().value().best(Maze.FIRST_STEPS))
                .contains(won.game().millis());
        assertThat(storedSettings().lastGame()).isEqualTo(Settings.DEFAULTS.lastGame());
    }

    private void edit() {
        open(router -> router.edit(LevelDraft.blank(new Size(8, 5)), Optional.empty(), file -> {}));
    }
}
