package snakefx.ui;

import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.P;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.testing.Runs.MEADOW;
import static snakefx.testing.Runs.run;

import java.util.List;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import snakefx.engine.grid.Size;
import snakefx.player.Score;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;
import snakefx.ui.app.Router;

class MenusTest extends WindowTest {
    @Test
    void oneKeyLeadsFromLaunchToABoardWithTheLastOptions() {
        open(Router::newGame);
        press(DOWN, LEFT, LEFT, DOWN, DOWN, LEFT, DOWN, RIGHT, DOWN, RIGHT, DOWN, LEFT, P);
        close();

        open(Router::home);
        press(DOWN, P);

        assertThat(shown()).contains("Press an arrow key to start", "9×10 · speed 6 · 10 apples");
    }

    @Test
    void escapeGoesBackToTheEntryThatWasOpened() {
        open(Router::home);

        press(LEFT, LEFT, ENTER, UP, UP, ENTER);
        assertThat(shown()).contains("Credits", folder.toString());
        press(ESCAPE, ESCAPE);
        assertFocusOn("Settings");
    }

    @Test
    void afterAGameTheFocusIsOnTheEntryThatStartedIt() {
        open(Router::home);
        press(DOWN, DOWN, DOWN, RIGHT, ENTER, ESCAPE);
        assertFocusOn("Daily");
        press(ESCAPE);
        assertFocusOn("Quit");
    }

    @Test
    void menusWorkWithTheMouse() {
        open(Router::home);

        for (String entry : List.of("Custom game", "High scores")) {
            robot.clickOn(entry).clickOn("Back");
        }
        robot.clickOn("Custom game");
        robot.clickOn(robot.from(this.<Node>node("#speed")).lookup("›").queryLabeled());
        robot.clickOn("Start");

        assertThat(shown()).contains("17×15 · speed 6 · 1 apple");
    }

    @Test
    void anEmptyTableSaysHowToFillIt() {
        open(Router::scores);

        assertThat(shown()).contains("No scores yet");
        assertFocusOn("Play");
    }

    @Test
    void clearingATableAsksFirst() throws StorageException {
        new DataFolder(folder).scores().update(book -> book.with(run("c", 4)).with(run("m", MEADOW, 9, 1)));
        open(Router::scores);
        assertThat(text("#title")).isEqualTo("Meadow");

        press(DOWN, DELETE, ENTER);
        assertThat(storedRuns()).hasSize(2);
        press(DELETE, DOWN, ENTER);

        assertThat(storedRuns()).extracting(Score::id).containsExactly("m");
        assertThat(shown()).contains("Meadow").doesNotContain("Classic");
    }

    @Test
    void quitClosesTheWindowWhichRemembersItsSize() throws StorageException {
        open(Router::home);
        robot.interact(() -> {
            stage.setWidth(800);
            stage.setHeight(600);
        });
        press(ESCAPE);
        robot.press(ENTER);

        assertThat(stage.isShowing()).isFalse();
        assertThat(storedSettings().window()).isEqualTo(new Size(800, 600));
    }

    @Test
    void whatStoredScoresHaveEarnedIsAnnouncedAtTheFirstStartOnly() throws StorageException {
        new DataFolder(folder).scores().update(book -> book.with(run("c", 10)));
        open(Router::home);
        awaitShown("New in your collection: Peckish");
        close();

        open(Router::home);
        assertThat(shown()).noneMatch(text -> text.startsWith("New in your collection"));
    }
}
