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
import static javafx.scene.input.KeyCode.T;
import static javafx.scene.input.KeyCode.TAB;
import static javafx.scene.input.KeyCode.V;
import static javafx.scene.input.KeyCode.X;
import static javafx.scene.input.KeyCode.Z;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.LevelDraft;
import snakefx.content.level.LevelReader;
import snakefx.engine.grid.Size;
import snakefx.storage.file.StorageException;
import snakefx.testing.ShortCodes;
import snakefx.ui.app.Router;
import snakefx.ui.screen.system.ClipboardText;

class EditorScreenTest extends WindowTest {
    private static final String NAMELESS = LevelDraft.blank(new Size(8, 5)).text();
    private static final String BLANK =
            LevelDraft.blank(new Size(8, 5)).withKey("name", "Box").text();

    @Test
    void aLevelIsPaintedAndTriedForNoScore() throws StorageException {
        edit(BLANK);

        press(SPACE, B, B, LEFT, LEFT, SPACE, B, B, RIGHT, SPACE, ENTER, RIGHT);
        pass(135, 100, 600);

        awaitShown("Level editor", "You hit a wall with 1 point in 0:00.2.");
        assertThat(save()).content().contains("\n>>@*#...\n");
        assertThat(storedRuns()).isEmpty();
    }

    @Test
    void theKeyboardReachesTheFieldsAndANameNeverChoosesTheFile() {
        edit(NAMELESS);

        press(TAB, LEFT, DOWN);
        robot.write("../../box");
        press(ESCAPE, SPACE);
        save();

        assertThat(save()).content().startsWith("; name: ../../box\n").containsOnlyOnce("#");
        assertThat(folder.resolve("levels").toFile().list()).containsExactly("level-1.txt");
    }

    @Test
    void aKeyThatChangesTheDrawingShowsItsPage() {
        edit(BLANK);
        press(TAB, RIGHT, ESCAPE);
        assertThat(shown()).contains("SEED").doesNotContain("Pencil");

        press(T, X);

        assertThat(shown()).contains("Pencil", "Left and right");
    }

    @Test
    void aDragPaintsALineWhichOneUndoTakesBack() {
        edit(BLANK);

        robot.moveTo("#board").press(MouseButton.PRIMARY).moveBy(-5000, 0).release(MouseButton.PRIMARY);
        assertThat(save()).content().contains("\n####");
        robot.push(SHORTCUT, Z);
        assertThat(save()).hasContent(BLANK);
    }

    @Test
    void theMouseChoosesABrushAndTheRightButtonErases() {
        edit(BLANK);

        robot.clickOn("Ice").clickOn("#board");
        assertThat(save()).content().containsOnlyOnce("~");
        robot.clickOn("#board", MouseButton.SECONDARY);
        assertThat(save()).hasContent(BLANK);
    }

    @Test
    void aPuzzleIsSolvedAndThenTriedOnThePuzzleScreen() {
        edit(">@..*\n.....\n");

        press(TAB, RIGHT, DOWN, LEFT);
        awaitShown("The shortest solution takes 3 moves. Dead ends: 0%.");
        press(ESCAPE, ENTER, RIGHT, RIGHT);
        assertThat(text("#moves")).isEqualTo("2");
        press(ESCAPE);

        assertThat(shown()).contains("Level editor", "Puzzle: eat everything");
    }

    @Test
    void aPastedCodeDoesNotCloseTheEditor() {
        edit(BLANK);
        robot.interact(() -> ClipboardText.set(ShortCodes.of(Setup.of(Mode.CLASSIC), 7)));

        robot.push(SHORTCUT, V);
        settle();

        assertThat(shown()).contains("Level editor");
    }

    @Test
    void changesAreNotLostToEscapeOrToClosingTheWindow() {
        edit(BLANK);

        press(SPACE, ESCAPE);
        assertFocusOn("Save and leave");
        close();

        open(Router::library);
        awaitShown("Draft: Box");
        press(ENTER);
        assertThat(save()).content().contains("#");
    }

    @Test
    void theFirstSaveAsksForAName() {
        edit(NAMELESS);

        press(SPACE, ESCAPE, ENTER);
        robot.write("Nook");
        press(ENTER);
        settle();

        assertThat(folder.resolve("levels/level-1.txt")).content().startsWith("; name: Nook\n");
        assertThat(shown()).doesNotContain("Level editor");
    }

    private void edit(String level) {
        open(router -> router.edit(profile.levels().open(LevelDraft.of(LevelReader.parse(level, ""))), file -> {}));
    }

    private Path save() {
        robot.push(SHORTCUT, S);
        settle();
        return folder.resolve("levels/level-1.txt");
    }
}
