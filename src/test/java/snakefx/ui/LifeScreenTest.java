package snakefx.ui;

import static javafx.scene.input.KeyCode.C;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.P;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SPACE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snakefx.life.Pattern;
import snakefx.ui.app.Router;

class LifeScreenTest extends WindowTest {
    @BeforeEach
    void openSandbox() {
        open(router -> router.life(Optional.of(Pattern.EMPTY), Optional.empty()));
        expect(0, 0);
    }

    @Test
    void theKeyboardAloneDrawsRunsRewindsClearsAndUndoes() {
        press(ENTER, RIGHT, ENTER, RIGHT, ENTER, DOWN, ENTER);
        expect(0, 4);

        press(SPACE);
        pass(49);
        pass(1);
        expect(1, 4);
        press(SPACE, N, N);
        expect(3, 6);

        press(HOME);
        expect(0, 4);
        press(C);
        expect(0, 0);
        shortcut(KeyCode.Z);
        expect(0, 4);
        shortcut(KeyCode.Z);
        expect(3, 6);
    }

    @Test
    void aDragPaintsWithWhatItsFirstCellBecameAndIsOneUndoStep() {
        drag(0, 80);
        expect(0, 11);

        drag(40, 80);
        expect(0, 5);

        shortcut(KeyCode.Z);
        expect(0, 11);
    }

    @Test
    void aDragThatLeavesTheWindowStopsAtTheEdge() {
        Node view = node("#view");
        int cellsToEdge = (int) Math.ceil(view.getLayoutBounds().getWidth() / 2 / 8);

        robot.moveTo(view).moveBy(2, 2).press(MouseButton.PRIMARY);
        robot.moveBy(700, 0).moveBy(0, 100).release(MouseButton.PRIMARY);

        expect(0, cellsToEdge);
    }

    @Test
    void aBadFileLeavesTheBoardAsItWas() throws IOException {
        press(P, ENTER, ENTER);
        expect(0, 5);
        chosenFile = Optional.of(Files.writeString(folder.resolve("bad.rle"), "x = 1, y = 1, rule = B2/S34H\no!"));

        shortcut(KeyCode.O);

        await(() -> shown().stream().anyMatch(text -> text.matches("Cannot open bad.rle: .*hexagonal.*")));
        expect(0, 5);
    }

    @Test
    void aBoardCanBeSavedOpenedCopiedAndPasted() {
        Path file = folder.resolve("glider.rle");
        chosenFile = Optional.of(file);
        press(P, ENTER, ENTER, N);
        shortcut(KeyCode.S);
        press(C);
        expect(0, 0);
        assertThat(file).content().contains("Gen=1");

        shortcut(KeyCode.O);
        expect(1, 5);
        shortcut(C);
        await(() -> shown().contains("Copied as RLE"));
        press(DOWN, DOWN, DOWN, DOWN);
        shortcut(KeyCode.V);
        await(() -> shown().contains("Put down"));
        press(ENTER);

        expect(1, 10);
    }

    @Test
    void aRuleCanBeTypedAndABadOneIsExplained() {
        press(KeyCode.U);
        await(() -> shown().contains("Use this rule"));
        robot.write("b0s");
        press(ENTER);
        assertThat(text("#ruleError")).contains("B0");

        robot.eraseText(2).write("36s23");
        press(ENTER, KeyCode.W);

        await(() -> text("#rule").equals("B36/S23:P157,99"));
    }

    @Test
    void theBoardAndItsStartOutlastARestart() {
        press(P, RIGHT, ENTER, ENTER, N, ESCAPE);
        close();

        open(Router::home);
        activate("#life");
        expect(1, 12);
        press(HOME);

        expect(0, 9);
    }

    @Test
    void theToolbarSelectsAndADragMovesTheSelection() {
        drag(0, 16);
        robot.clickOn("#select");
        drag(0, 16);
        await(() -> shown().contains("Turn"));
        robot.moveBy(-8, 0).press(MouseButton.PRIMARY);
        await(() -> shown().contains("Put down"));
        robot.moveBy(80, 0).release(MouseButton.PRIMARY).clickOn("#draw");

        drag(0, 0);
        expect(0, 4);
        drag(80, 16);
        expect(0, 1);
        assertThat(this.<Button>node("#step").getTooltip().getText()).isEqualTo("Step (N)");
    }

    private void drag(double fromMiddle, double pixels) {
        robot.moveTo(this.<Node>node("#view")).moveBy(fromMiddle + 2, 2);
        robot.press(MouseButton.PRIMARY).moveBy(pixels, 0).release(MouseButton.PRIMARY);
    }

    private void shortcut(KeyCode key) {
        robot.push(KeyCode.SHORTCUT, key);
    }

    private void expect(int generation, int population) {
        String wanted = generation + " " + population;
        await(() -> wanted.equals(text("#generation") + " " + text("#population")));
    }
}
