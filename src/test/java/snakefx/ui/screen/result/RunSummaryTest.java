package snakefx.ui.screen.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import snakefx.content.Category;
import snakefx.content.Daily;
import snakefx.content.Medal;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.player.Standing;
import snakefx.profile.Store;
import snakefx.testing.Runs;
import snakefx.text.Words;

class RunSummaryTest {
    @Test
    void aDailyChallengeNamesItsMedalAndTheWayToTheNext() {
        Category day = Daily.setup(LocalDate.of(2026, 3, 14)).category();
        Score run = Runs.run("a", day, Medal.SILVER.points(day) - 4, 1000);

        RunSummary summary = new ScoreResult(run, Words.ENGLISH)
                .summary(Standing.of(run, ScoreBook.of(List.of(run))), Store.State.SAVED);

        assertThat(summary.verdict()).startsWith("Bronze · 4 to silver · ");
    }
}
