package snakefx.session;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import snakefx.content.level.Level;
import snakefx.content.level.LevelReader;
import snakefx.content.twist.Trick;
import snakefx.engine.grid.Cell;
import snakefx.testing.AsciiGame;
import snakefx.testing.PuzzleChecks;

class PuzzleReviewTest {
    private static final String STEP = """
            ..E
            ...
            ...
            >@a
            ###
            """;

    @Test
    void aPieceIsIdleIfThePuzzleTakesAsManyMovesWithoutIt() {
        Level level = level("""
                b......
                #....E.
                .>@a...
                ######%
                """);

        assertThat(PuzzleChecks.fewestMoves(PuzzleReview.startOf(level))).hasValue(4);
        assertThat(PuzzleReview.idlePieces(level, 4, () -> false).map(piece -> piece.get(0)))
                .containsExactly(new Cell(6, 3), new Cell(3, 2), new Cell(0, 0));
    }

    @Test
    void aBlockThatIsAStepIsNotIdle() {
        assertThat(PuzzleReview.idlePieces(level(STEP), 4, () -> false)).isEmpty();
    }

    @Test
    void aForbiddenTrickLeavesOnlyTheWaysWithoutIt() {
        Level level = level(STEP);

        assertThat(PuzzleChecks.fewestMoves(new Trick(level, "snake on block").forbidden()))
                .isEmpty();
        assertThat(PuzzleChecks.fewestMoves(new Trick(level, "push block").forbidden()))
                .hasValue(4);
    }

    @Test
    void theNearestAppleWinsUnlessItIsATrap() {
        assertThat(PuzzleChecks.nearestAppleWins(
                        AsciiGame.board("; puzzle: 5\n####*\n.....\n>@*..").position()))
                .isTrue();
        assertThat(PuzzleChecks.nearestAppleWins(
                        AsciiGame.board("; puzzle: 9\n#*###\n.....\n>@..*").position()))
                .isFalse();
    }

    private static Level level(String grid) {
        return LevelReader.parse("; puzzle: 1\n; twists: gravity\n; legend: a = block, b = block\n" + grid, "");
    }
}
