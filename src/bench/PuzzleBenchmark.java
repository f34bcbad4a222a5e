import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.ToIntFunction;
import snakefx.bot.Solver;
import snakefx.content.DailyPuzzles;
import snakefx.content.Puzzle;
import snakefx.content.level.Level;
import snakefx.engine.state.Position;
import snakefx.session.PuzzleReview;
import snakefx.testing.PuzzleChecks;

/** Checks the puzzles of the sets of ten and the daily ones, and prints the figures of {@code docs/difficulty.md}. */
public final class PuzzleBenchmark {
    private static final int SET_SIZE = 10;
    private static final int OPENERS = 2;
    private static final int FIRST_OF_THE_LAST_FOUR = 6;

    private record Row(Puzzle puzzle, Solver.Analysis analysis, int millis) {
        static Row of(Puzzle puzzle) {
            long began = System.nanoTime();
            Solver.Analysis analysis = Solver.analyse(PuzzleReview.startOf(puzzle.level()), () -> false);
            return new Row(puzzle, analysis, (int) ((System.nanoTime() - began) / 1_000_000));
        }
    }

    private final List<String> faults = new ArrayList<>();
    private final Set<String> ideas = new HashSet<>();

    private PuzzleBenchmark() {}

    public static void main(String[] args) {
        var benchmark = new PuzzleBenchmark();
        Puzzle.ALL.stream()
                .map(Puzzle::set)
                .distinct()
                .filter(set -> set.size() == SET_SIZE)
                .forEach(benchmark::checkSet);
        for (int day = 0; day < 7; day++) {
            benchmark.checkDaysFrom(DailyPuzzles.FIRST_DAY.plusDays(day));
        }
        System.out.println("Faults: " + benchmark.faults);
        System.exit(benchmark.faults.isEmpty() ? 0 : 1);
    }

    private void checkSet(List<Puzzle> set) {
        List<Row> rows = set.stream().map(Row::of).toList();
        for (Row row : rows.subList(OPENERS, SET_SIZE)) {
            Level level = row.puzzle().level();
            OptionalInt without = PuzzleChecks.fewestMoves(PuzzleChecks.withoutItsIdea(level));
            check(
                    row,
                    Map.of(
                            "can be solved without its idea",
                            without.isPresent(),
                            "repeats an idea",
                            !ideas.add(level.keys().hint().orElseThrow()),
                            "has too few dead ends",
                            rows.indexOf(row) >= FIRST_OF_THE_LAST_FOUR
                                    && row.analysis().deadEndsInPercent() < 30));
        }
        System.out.printf(
                "| %s | %s | %s | %s%% | %s%% | %s%% | %d ms |%n",
                set.get(0).entry().chapter().name(),
                range(rows, row -> row.puzzle().fewestMoves()),
                range(rows, row -> row.analysis().positions()),
                range(rows.subList(0, OPENERS), row -> row.analysis().deadEndsInPercent()),
                range(
                        rows.subList(OPENERS, FIRST_OF_THE_LAST_FOUR),
                        row -> row.analysis().deadEndsInPercent()),
                range(
                        rows.subList(FIRST_OF_THE_LAST_FOUR, SET_SIZE),
                        row -> row.analysis().deadEndsInPercent()),
                rows.stream().mapToInt(Row::millis).max().orElseThrow());
    }

    private void checkDaysFrom(LocalDate first) {
        List<Row> rows = first.datesUntil(first.plusDays(DailyPuzzles.COUNT))
                .filter(day -> day.getDayOfWeek() == first.getDayOfWeek())
                .map(day -> Row.of(DailyPuzzles.of(day).orElseThrow()))
                .toList();
        rows.forEach(row -> check(row, Map.of()));
        System.out.printf(
                "| %s | %s | %s | %s%% |%n",
                first.getDayOfWeek(),
                range(rows, row -> row.puzzle().fewestMoves()),
                range(rows, row -> row.analysis().positions()),
                range(rows, row -> row.analysis().deadEndsInPercent()));
    }

    /** Notes the faults that any puzzle may have, and some further ones. */
    private void check(Row row, Map<String, Boolean> further) {
        Level level = row.puzzle().level();
        Position start = PuzzleReview.startOf(level);
        int moves = row.puzzle().fewestMoves();
        Map<String, Boolean> common = Map.of(
                "has other fewest moves",
                !PuzzleChecks.fewestMoves(start).equals(OptionalInt.of(moves)),
                "is won by heading for the nearest apple",
                PuzzleChecks.nearestAppleWins(start),
                "has an idle piece",
                PuzzleReview.idlePieces(level, moves, () -> false).findAny().isPresent(),
                "is too large",
                level.size().width() > 16 || level.size().height() > 12,
                "is too long",
                moves > 70 || row.analysis().positions() >= 200_000);
        List.of(common, further)
                .forEach(checks -> checks.forEach((fault, isFound) -> {
                    if (isFound) {
                        faults.add(row.puzzle().id() + " " + fault);
                    }
                }));
    }

    private static String range(List<Row> rows, ToIntFunction<Row> figure) {
        IntSummaryStatistics all = rows.stream().mapToInt(figure).summaryStatistics();
        return "%,d to %,d".formatted(all.getMin(), all.getMax());
    }
}
