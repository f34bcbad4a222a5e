package snakefx.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import snakefx.bot.Solver;
import snakefx.engine.state.Position;
import snakefx.session.PuzzleReview;
import snakefx.testing.DailyBand;
import snakefx.testing.PuzzleChecks;

class DailyPuzzlesTest {
    @Property(seed = "27", tries = 28)
    void aDaysPuzzleTakesItsFewestMovesAndFitsItsDayOfTheWeek(@ForAll @IntRange(max = 5000) int days) {
        LocalDate day = DailyPuzzles.FIRST_DAY.plusDays(days);
        Puzzle puzzle = DailyPuzzles.of(day).orElseThrow();
        Position start = PuzzleReview.startOf(puzzle.level());

        assertThat(PuzzleChecks.fewestMoves(start)).hasValue(puzzle.fewestMoves());
        assertThat(DailyBand.of(day).movesOff(puzzle.fewestMoves())).isZero();
        assertThat(DailyBand.of(day)
                        .deadEndsOff(Solver.analyse(start, () -> false).deadEndsInPercent()))
                .isZero();
        assertThat(PuzzleChecks.nearestAppleWins(start)).isFalse();
        assertThat(PuzzleReview.idlePieces(puzzle.level(), puzzle.fewestMoves(), () -> false))
                .isEmpty();
        assertThat(Puzzle.of(puzzle.level())).contains(puzzle);
    }

    @Test
    void thePuzzlesDifferAndComeRoundAgain() {
        List<String> boards = Stream.iterate(DailyPuzzles.FIRST_DAY, day -> day.plusDays(1))
                .limit(DailyPuzzles.COUNT + 1)
                .map(day -> DailyPuzzles.of(day).orElseThrow().level().id().hash())
                .toList();

        assertThat(boards.subList(0, DailyPuzzles.COUNT))
                .doesNotHaveDuplicates()
                .startsWith(boards.get(DailyPuzzles.COUNT));
    }
}
