package snakefx.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static snakefx.testing.Runs.run;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import snakefx.content.Daily;
import snakefx.content.Setup;
import snakefx.replay.Ending;
import snakefx.replay.Recording;
import snakefx.replay.Split;
import snakefx.testing.AsciiGame;
import snakefx.testing.Runs;

class RecordsTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 3, 14);

    @Test
    void aStreakLastsUntilAWholeDayIsMissed() {
        var record = DailyRecord.of(ScoreBook.of(IntStream.of(0, 0, 1, 2, 4)
                .mapToObj(
                        ago -> run("r" + ago, Daily.setup(TODAY.minusDays(ago)).category(), 3, 1))
                .toList()));

        assertThat(record.bestOfEachDay()).hasSize(4);
        assertThat(record.streak(TODAY)).isEqualTo(3);
        assertThat(record.streak(TODAY.plusDays(1))).isEqualTo(3);
        assertThat(record.streak(TODAY.plusDays(2))).isZero();
    }

    @Test
    void onlyTheFirstRunOnASeedIsUnmarkedEvenWhenItIsContinuedLater() {
        ScoreBook book = ScoreBook.EMPTY
                .entered(run("first", 1))
                .entered(run("second", 2))
                .entered(run("first", 3));

        assertThat(book.ranking(Runs.CLASSIC)).extracting(Score::knownSeed).containsExactly(false, true);
    }

    @Test
    void aSeedCountsAsChosenOnlyIfThePlayerGaveIt() {
        Setup level = AsciiGame.setup("; seed: 5\n@.\n..");

        assertThat(level.seedChosen()).isTrue();
        assertThat(level.withSeed(5).seedChosen()).isFalse();
        assertThat(Daily.setup(TODAY).seedChosen()).isFalse();
    }

    @Test
    void splitsAreTakenAtTheirApplesAndAtAFullBoardAndTheBestOfEachIsKept() {
        Score slow = corridor("slow", 1);
        Score quick = corridor("quick", 9);
        var mixed = ScoreBook.of(List.of(slow, quick));

        assertThat(quick.splits())
                .isEqualTo(Map.of(Split.APPLES_10, 450L, Split.APPLES_25, 1125L, Split.FULL_BOARD, 1350L));
        assertThat(mixed.bestSplits(slow.category())).contains(entry(Split.APPLES_10, 2600L));
    }

    @Test
    void statisticsAddUpTheStoredRuns() {
        var book = ScoreBook.of(List.of(run("a", 2), run("b", Runs.MEADOW, 5, 500), corridor("c", 9)));

        assertThat(Statistics.of(book)).isEqualTo(new Statistics(3, 37, 2850, Map.of(Ending.EDGE, 2L, Ending.WON, 1L)));
    }

    private static Score corridor(String id, int speed) {
        var run = new Recording(
                AsciiGame.setup("@" + "*".repeat(30) + "\n" + "#".repeat(31)).withSpeed(speed), 1);
        IntStream.range(0, 30).forEach(step -> run.record(run.game().step()));
        return Score.of(id, run, "Player", Runs.NOON);
    }
}
