package snakefx.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snakefx.content.Arena;
import snakefx.content.goal.Rival;
import snakefx.player.Achievement;
import snakefx.player.Score;
import snakefx.replay.Ending;
import snakefx.storage.file.StorageException;
import snakefx.ui.app.Router;

class ArenaScreensTest extends WindowTest {
    @Test
    void oneKeyOpensTheArenaWhoseReadyBoardOffersTheCrowdAndItsStrength() {
        open(Router::home);
        press(KeyCode.R);
        assertThat(shown()).contains("30 bots · easy", "31st of 31 · 0 cut off", "You");
        press(KeyCode.B);
        press(KeyCode.G);
        assertThat(shown()).contains("50 bots · medium", "51st of 51 · 0 cut off");
    }

    @Test
    void aRunIsContinuedEndsWithItsCauseAndIsRememberedForTheNext() throws StorageException {
        var arena = new Arena(10, Rival.HARD);
        open(it -> it.play(arena.setup().withSeed(1)));
        press(KeyCode.RIGHT);
        pass(1300);
        steps(3, 135);
        robot.interact(router::home);
        awaitShown("Continue", "Arena");
        press(KeyCode.ENTER);
        awaitShown("Paused");
        press(KeyCode.ENTER);
        for (int i = 0; i < 60 && !shown().contains("Play again"); i++) {
            pass(600);
        }
        settle();
        Score score = storedRuns().get(0);
        assertThat(storedRuns()).hasSize(1);
        assertThat(score.category()).isEqualTo(arena.setup().category());
        assertThat(score.ending()).isNotEqualTo(Ending.LEFT);
        assertThat(text("#standing")).startsWith("Best place").contains("0 s with the crown", "First score in Arena");
        assertThat(profile.awards().value().progress(Achievement.ARENA_HUNDRED)).isEqualTo(score.points());

        robot.interact(router::home);
        awaitShown("longest " + score.points());
        press(KeyCode.R);
        assertThat(shown()).contains("10 bots · hard");
    }
}
