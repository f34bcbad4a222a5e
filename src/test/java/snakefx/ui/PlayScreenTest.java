package snakefx.ui;

import static javafx.scene.input.KeyCode.D;
import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.M;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.T;
import static javafx.scene.input.KeyCode.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.look.Theme;
import snakefx.player.Option;
import snakefx.player.Score;
import snakefx.profile.ScoredPlay;
import snakefx.replay.Ending;
import snakefx.replay.Turns;
import snakefx.session.Phase;
import snakefx.session.Run;
import snakefx.storage.file.StorageException;
import snakefx.testing.AsciiGame;
import snakefx.ui.audio.Sound;
import snakefx.ui.board.BoardView;

class PlayScreenTest extends WindowTest {
    private static final long STEP = 135;
    private static final Setup FEAST = AsciiGame.setup("""
            >@************....*
            ...................
            ...................
            """);

    @Test
    void theHudAndTheSoundFollowEachAppleAsTheHeadTouchesIt() {
        play(FEAST);

        press(RIGHT);
        assertThat(text("#score")).isEqualTo("0");
        assertThat(heard).isEmpty();

        pass(40);
        assertThat(text("#score")).isEqualTo("1");
        assertThat(heard).containsExactly(Sound.eating(0));

        steps(2, STEP);
        assertThat(text("#score")).isEqualTo("3");
        assertThat(text("#target")).isEqualTo("no best yet");
        assertThat(text("#time")).isEqualTo("0:00.4");
        assertThat(heard).containsExactly(Sound.eating(0), Sound.eating(1), Sound.eating(2));
    }

    @Test
    void losingTheFocusPausesAndGettingItBackDoesNotResume() {
        play(FEAST);
        press(D);

        setWindowFocused(false);
        setWindowFocused(true);
        steps(3, STEP);

        assertThat(shown()).contains("Paused");
        assertThat(text("#time")).isEqualTo("0:00.1");
    }

    @Test
    void keysAreQueuedDuringTheCountButNotDuringThePause() {
        play(FEAST);
        press(RIGHT, SPACE, UP, SPACE);
        assertThat(text("#count")).isEqualTo("3");

        press(DOWN);
        pass(1200, STEP, STEP);

        assertThat(heard).containsOnlyOnce(Sound.TURN).doesNotContain(Sound.DEATH);
        assertThat(text("#time")).isEqualTo("0:00.4");
    }

    @Test
    void aClickOnTheHudLeavesTheKeysWithTheGame() {
        play(FEAST);
        press(RIGHT);

        robot.clickOn("#pauseButton");
        assertThat(shown()).contains("Paused");
        robot.clickOn("#pauseButton");
        pass(1200);
        press(DOWN);
        pass(STEP);
        assertThat(heard).contains(Sound.TURN);

        press(SPACE);
        assertThat(shown()).contains("Paused");
    }

    @Test
    void theKeypadAndTheViKeysSteer() {
        var run = new Run(Setup.of(Mode.CLASSIC));
        open(it -> it.show(new ScoredPlay(run, profile.runs())));

        press(KeyCode.NUMPAD8, KeyCode.H, KeyCode.J, KeyCode.NUMPAD6);
        steps(3, STEP);

        assertThat(run.recording().replay().turns()).containsExactly(new Turns("ULDR"));
    }

    @Test
    void restartIsInstantBelowTenPointsAndTheRunIsEntered() throws StorageException {
        play(FEAST);
        press(RIGHT);
        steps(8, STEP);

        press(R);

        assertThat(shown()).contains("Press an arrow key to start");
        assertThat(text("#target")).isEqualTo("best 9");
        assertThat(storedRuns()).extracting(Score::points, Score::ending).containsExactly(tuple(9, Ending.LEFT));
    }

    @Test
    void restartMustBeHeldFromTenPoints() {
        play(FEAST);
        press(RIGHT);
        steps(9, STEP);

        press(R);
        pass(600);
        assertThat(text("#score")).isEqualTo("10");

        robot.press(R);
        pass(499);
        assertThat(shown()).contains("Keep holding R to restart");
        pass(1);
        assertThat(text("#score")).isEqualTo("0");
    }

    @Test
    void leavingThroughThePauseMenuEntersTheRun() throws StorageException {
        play(FEAST);

        press(RIGHT, ESCAPE, UP, ENTER);

        awaitShown("Continue");
        assertThat(storedRuns()).extracting(Score::points).containsExactly(1);
    }

    @Test
    void closingTheWindowEntersTheRun() throws StorageException {
        play(FEAST);
        press(RIGHT);

        close();

        assertThat(storedRuns()).extracting(Score::points).containsExactly(1);
    }

    @Test
    void thePauseLeadsToTheSettingsAndBack() {
        play(FEAST);
        press(RIGHT, SPACE, DOWN, DOWN, ENTER);
        assertThat(shown()).contains("Music");

        press(ESCAPE);
        assertThat(shown()).contains("Paused", "0:00.1");
        assertFocusOn("Settings");
    }

    @Test
    void muteIsRemembered() {
        play(FEAST);
        press(M);
        close();

        play(FEAST);
        press(RIGHT);
        pass(40);
        assertThat(heard).isEmpty();

        press(M);
        pass(STEP);
        assertThat(heard).contains(Sound.eating(1));
    }

    @Test
    void theThemeGoesRoundToTheModesOwn() throws StorageException {
        play(FEAST);

        press(T);
        assertThat(this.<BoardView>node("#board").lookProperty().get().theme()).isEqualTo(Theme.ORCHARD);
        assertThat(storedSettings().theme()).contains(Theme.ORCHARD);

        press(T, T, T, T, T, T, T, T);
        assertThat(storedSettings().theme()).isEmpty();
    }

    @Test
    void theMouseSteersOnlyOnceItIsTurnedOn() {
        var run = new Run(Setup.of(Mode.CLASSIC));
        open(it -> it.show(new ScoredPlay(run, profile.runs())));
        robot.moveTo("#board").moveBy(0, -150).clickOn();
        assertThat(run.session().phase()).isEqualTo(Phase.READY);

        profile.settings().change(old -> old.with(Option.MOUSE_STEERING, true));
        settle();
        robot.moveBy(1, 0).clickOn();
        steps(7, 135);

        assertThat(run.recording().replay().turns()).containsExactly(new Turns("4U"));
    }
}
