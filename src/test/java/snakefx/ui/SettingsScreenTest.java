package snakefx.ui;

import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.I;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.UP;
import static javafx.scene.input.KeyCode.W;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javafx.event.Event;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snakefx.cli.KeyScript;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.look.Theme;
import snakefx.engine.grid.Direction;
import snakefx.input.KeyMap;
import snakefx.player.Score;
import snakefx.profile.ScoredPlay;
import snakefx.replay.Challenge;
import snakefx.replay.Recording;
import snakefx.replay.Turns;
import snakefx.session.Run;
import snakefx.storage.file.StorageException;
import snakefx.testing.AsciiGame;
import snakefx.ui.app.Router;
import snakefx.ui.board.BoardView;

/** Each setting is changed on its screen, and then seen at work. */
class SettingsScreenTest extends WindowTest {
    private static final Setup FEAST = AsciiGame.setup(".".repeat(30) + "\n>>@" + "*".repeat(12) + "\n.\n.\n.");

    @BeforeEach
    void openSettings() {
        open(Router::settings);
    }

    @Test
    void theVolumeIsHeardAtOnceAndRemembered() throws StorageException {
        press(LEFT, LEFT, LEFT, LEFT, LEFT);

        assertThat(loudness).isEqualTo(0.25);
        assertThat(storedSettings().volume()).isEqualTo(50);
    }

    @Test
    void theThemeShowsAtOnceAndHoldsForEveryMode() {
        int meadow = picture("#board");

        press(DOWN, DOWN, LEFT);
        assertThat(picture("#board")).isNotEqualTo(meadow);
        start(Setup.of(Mode.POCKET));

        assertThat(this.<BoardView>node("#board").lookProperty().get().theme()).isEqualTo(Theme.HIGH_CONTRAST);
    }

    @Test
    void theNameIsThatOfTheNextRun() throws StorageException {
        press(UP);
        robot.write("Ada");
        start(FEAST);
        press(RIGHT, ESCAPE, UP, ENTER);

        assertThat(storedRuns()).extracting(Score::name).containsExactly("Ada");
    }

    @Test
    void withReducedMotionNothingMovesAfterAnAppleInAPause() {
        assertThat(stirsInAPause()).isTrue();

        toggle("Reduced motion");

        assertThat(stirsInAPause()).isFalse();
    }

    @Test
    void patternsMarkTheSnakeAndTheFruit() {
        press(DOWN, DOWN, LEFT);
        List<Integer> plain = pixels(node("#board"));

        toggle("Patterns");

        List<Integer> marked = pixels(node("#board"));
        double width = onFx(() -> node("#board").snapshot(null, null).getWidth());
        double[] changed = IntStream.range(0, plain.size())
                .filter(i -> !plain.get(i).equals(marked.get(i)))
                .mapToDouble(i -> i % (int) width / width)
                .toArray();
        assertThat(Arrays.stream(changed).min().orElseThrow()).isLessThan(0.4);
        assertThat(Arrays.stream(changed).max().orElseThrow()).isGreaterThan(0.75);
    }

    @Test
    void twoKeysTurnToTheSnakesOwnLeftAndRight() {
        toggle("Two-key steering");
        Run session = start(Setup.of(Mode.CLASSIC));

        press(LEFT, LEFT, RIGHT);
        steps(2, 135);

        assertThat(session.recording().replay().turns()).containsExactly(new Turns("ULU"));
        assertThat(shown()).contains("←→");
    }

    @Test
    void withNoCountPlayGoesOnAtOnce() {
        toggle("Count after a pause");
        Run session = start(FEAST);

        press(RIGHT, SPACE, SPACE);
        pass(135);

        assertThat(session.game().steps()).isEqualTo(2);
    }

    @Test
    void theGhostCanBeHidden() {
        var rival = new Recording(Setup.of(Mode.CLASSIC), 1);
        new KeyScript("U..").play(rival);
        int alone = afterAStep(new Run(Setup.of(Mode.CLASSIC).withSeed(1)));
        assertThat(afterAStep(new Run(Challenge.against(rival.replay(), "")))).isNotEqualTo(alone);

        toggle("Ghost");

        assertThat(afterAStep(new Run(Challenge.against(rival.replay(), "")))).isEqualTo(alone);
    }

    @Test
    void splitsCanBeHidden() {
        assertThat(splitAfterTenApples()).startsWith("10 apples");

        toggle("Splits");

        assertThat(splitAfterTenApples()).isEmpty();
    }

    @Test
    void aKeyIsReboundWithItsConflictNamedAndShowsInTheHints() {
        press(UP, UP, UP, UP, ENTER, R);
        assertThat(text("#about")).startsWith("R is already the key for restart.");
        press(ENTER);
        assertThat(text("#about")).startsWith("That key cannot be used");
        press(I);
        Run session = start(Setup.of(Mode.CLASSIC));

        press(W);
        assertThat(shown()).contains("IASD", "Steer with IASD to start");
        press(I);

        assertThat(session.game().player().heading()).isEqualTo(Direction.UP);
    }

    @Test
    void aLetterOfAnotherScriptCanBeBoundAndTheArrowsStillSteer() {
        press(UP, UP, UP, UP, RIGHT, ENTER);
        type("ц");
        Run session = start(Setup.of(Mode.CLASSIC));

        type("ц");
        press(RIGHT, UP);
        steps(2, 135);

        assertThat(session.recording().replay().turns()).containsExactly(new Turns("URU"));
    }

    @Test
    void resetBringsEveryKeyBack() throws StorageException {
        press(UP, UP, UP, UP, ENTER, I);
        assertThat(storedSettings().keys()).isNotEqualTo(KeyMap.DEFAULT);

        robot.clickOn("Reset the keys");

        assertThat(storedSettings().keys()).isEqualTo(KeyMap.DEFAULT);
    }

    private void toggle(String name) {
        robot.interact(router::settings);
        settle();
        robot.interact(robot.lookup(name).query().getParent()::requestFocus);
        press(RIGHT);
    }

    private void type(String letter) {
        for (var type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            robot.interact(() -> Event.fireEvent(
                    stage.getScene().getFocusOwner(),
                    new KeyEvent(type, "", letter, KeyCode.UNDEFINED, false, false, false, false)));
        }
        settle();
    }

    private Run start(Setup setup) {
        return start(new Run(setup));
    }

    private Run start(Run session) {
        robot.interact(() -> router.show(new ScoredPlay(session, profile.runs())));
        settle();
        return session;
    }

    private boolean stirsInAPause() {
        start(FEAST);
        press(RIGHT);
        pass(60);
        press(SPACE);
        int before = picture("#board");
        pass(100);
        return picture("#board") != before;
    }

    private int afterAStep(Run session) {
        start(session);
        press(RIGHT);
        pass(130);
        return picture("#board");
    }

    private String splitAfterTenApples() {
        start(FEAST);
        press(RIGHT);
        steps(9, 135);
        return text("#split");
    }
}
