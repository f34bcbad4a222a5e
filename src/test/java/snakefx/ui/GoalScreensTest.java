package snakefx.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snakefx.replay.Ending;
import snakefx.testing.AsciiGame;
import snakefx.text.Words;

class GoalScreensTest extends WindowTest {
    private static final long STEP = 135;

    @Test
    void theCounterSaysWhenTheExitIsOpen() {
        play(AsciiGame.setup(">@.*....E\n........."));
        assertThat(text("#target")).isEqualTo("of 1");

        press(KeyCode.RIGHT);
        steps(3, STEP);

        assertThat(text("#target")).isEqualTo("the exit is open");
    }

    @Test
    void theClockCountsDownTheTimeToSurvive() {
        play(AsciiGame.setup("; survive: 30\n; edges: wrap\n>@.......\n........*"));
        assertThat(shown()).contains("stay alive", "0:30.0");

        press(KeyCode.RIGHT);
        steps(9, STEP);

        assertThat(text("#time")).isEqualTo("0:28.6");
    }

    @Test
    void aRaceShowsTheRivalsApplesAndSaysWhoWasFirst() {
        play(AsciiGame.setup("; goal: 2\n; rival: hard\n; edges: wrap\n; apples: 1\n; seed: 1\n>@.......\n"
                + ".........\n".repeat(3) + "..*.*...."));
        assertThat(shown()).contains("RIVAL");

        press(KeyCode.RIGHT);
        pass(1200);
        steps(4, STEP);
        assertThat(text("#rivalApples")).isEqualTo("1");
        steps(20, STEP);

        awaitShown(Words.ENGLISH.get("ending", Ending.LOST));
    }
}
