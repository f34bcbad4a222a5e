package snakefx.ui;

import static javafx.scene.input.KeyCode.DELETE;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.V;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import snakefx.testing.Mazes;
import snakefx.testing.ShortCodes;
import snakefx.ui.app.Router;
import snakefx.ui.screen.system.ClipboardText;

class LibraryScreenTest extends WindowTest {
    private static final String NOOK = "; name: Nook\n; author: Ada\n; goal: 3\n>@....\n.....*\n";

    @Test
    void theFirstLevelIsDrawnFromTheHomeScreenAndThenListed() {
        open(Router::home);
        assertThat(text("#library")).isEqualTo("Your levels");
        activate("#library");
        awaitShown("Make a level of your own");
        assertFocusOn("Draw a level");

        press(ENTER, SPACE, ESCAPE, ENTER, ENTER);

        awaitShown("1 level", "New level", "Fill the board");
        press(ENTER);
        assertThat(text("#title")).isEqualTo("New level");
    }

    @Test
    void theSelectedLevelIsDescribedAndABadFileSaysWhatIsWrong() throws IOException {
        openWith(NOOK, "..\n.z");

        awaitShown("This file cannot be read");
        assertThat(text("#problems")).contains("line 2, column 2");
        assertThat(node("#edit").isDisabled()).isTrue();
        press(RIGHT);
        awaitShown("by Ada · 6×2", "Eat 3 apples");
    }

    @Test
    void aLevelIsRenamedByTypingOverItsName() throws IOException {
        openWith(NOOK);

        press(R);
        robot.write("Red den");
        press(ENTER);

        awaitShown("Red den", "1 level");
        assertThat(folder.resolve("levels/0.txt")).hasContent(NOOK.replace("Nook", "Red den"));
    }

    @Test
    void theLastLevelIsDeletedAndBroughtBack() throws IOException {
        openWith(NOOK);

        press(DELETE);
        awaitShown("Make a level of your own", "Undo delete");
        robot.clickOn("#undo");

        awaitShown("Nook", "1 level");
        assertThat(folder.resolve("levels/0.txt")).hasContent(NOOK);
    }

    @Test
    void aPuzzlePlaysOnThePuzzleScreenAndLeadsBack() throws IOException {
        openWith("; name: Stroll\n; puzzle: 3\n>@..*\n.....\n");

        press(ENTER, RIGHT, RIGHT, RIGHT);
        assertThat(text("#moves")).isEqualTo("3");
        press(ENTER);

        assertThat(shown()).contains("Your levels", "Stroll");
    }

    @Test
    void aPasteAddsALevelOrStartsACode() throws IOException {
        openWith();

        paste(NOOK);
        awaitShown("Nook", "1 level");
        paste(ShortCodes.of(Mazes.FIRST_STEPS.setup(), 7));
        awaitShown("First steps");
    }

    private void openWith(String... levels) throws IOException {
        Path stored = Files.createDirectory(folder.resolve("levels"));
        for (int i = 0; i < levels.length; i++) {
            Files.writeString(stored.resolve(i + ".txt"), levels[i]);
        }
        open(Router::library);
        settle();
    }

    private void paste(String text) {
        robot.interact(() -> ClipboardText.set(text));
        robot.push(SHORTCUT, V);
    }
}
