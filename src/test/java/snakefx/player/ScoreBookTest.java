package snakefx.player;

import static org.assertj.core.api.Assertions.assertThat;
import static snakefx.testing.Runs.CLASSIC;
import static snakefx.testing.Runs.MEADOW;
import static snakefx.testing.Runs.run;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import snakefx.common.Names;

class ScoreBookTest {
    private final ScoreBook book = ScoreBook.of(
            List.of(run("slow", CLASSIC, 5, 9000), run("other", MEADOW, 50, 1), run("quick", CLASSIC, 5, 2000)));

    @Test
    void equalScoresRankByTheShorterTime() {
        assertThat(book.with(run("top", CLASSIC, 6, 99_000)).ranking(CLASSIC))
                .extracting(Score::id)
                .containsExactly("top", "quick", "slow");
    }

    @Test
    void enteringARunAgainUpdatesIt() {
        assertThat(book.with(run("slow", 8)).ranking(CLASSIC))
                .extracting(Score::points)
                .containsExactly(8, 5);
    }

    @Test
    void theLastPlayedCategoryComesFirst() {
        assertThat(book.categories()).containsExactly(CLASSIC, MEADOW);
        assertThat(book.with(run("new", MEADOW, 1, 1)).categories()).containsExactly(MEADOW, CLASSIC);
    }

    @Test
    void clearingTakesOneCategory() {
        assertThat(book.without(CLASSIC).runs()).extracting(Score::id).containsExactly("other");
    }

    @Test
    void onlyMorePointsAreANewBest() {
        Score level = run("level", CLASSIC, 5, 1);
        Score better = run("better", 6);

        assertThat(Standing.of(level, book.with(level)).rank()).isEqualTo(1);
        assertThat(Standing.of(level, book.with(level)).newBest()).isFalse();
        assertThat(Standing.of(better, book.with(better)).newBest()).isTrue();
        assertThat(Standing.of(run("nothing", 0), ScoreBook.EMPTY).newBest()).isFalse();
    }

    @Test
    void aRunFarDownTakesTheLastRow() {
        var full = ScoreBook.of(
                IntStream.rangeClosed(1, 20).mapToObj(i -> run("r" + i, i)).toList());

        assertThat(Standing.of(run("r3", 3), full).topWithRun(5))
                .extracting(Standing.Row::rank)
                .containsExactly(1, 2, 3, 4, 18);
    }

    @Test
    void aNameHasTwentyCharactersHoweverManyCodeUnitsTheyTake() {
        String family = "👨‍👩‍👧";

        assertThat(Names.shortened(family.repeat(21))).isEqualTo(family.repeat(20));
    }
}
