package snakefx.player;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The player's results in the daily challenge. Each day is a category of its own, and this record puts the days
 * together.
 *
 * @param bestOfEachDay each day's best run, the best of them first
 */
public record DailyRecord(List<Score> bestOfEachDay) {
    public static DailyRecord of(ScoreBook book) {
        return new DailyRecord(book.tables().stream()
                .filter(table -> table.category().day().isPresent())
                .flatMap(table -> table.runs().stream().min(Score.BEST_FIRST).stream())
                .sorted(Score.BEST_FIRST)
                .toList());
    }

    /** Returns the number of days played in a row. Not having played yet today does not end the streak. */
    public int streak(LocalDate today) {
        return streaks().upTo(today);
    }

    Streaks streaks() {
        return new Streaks(bestOfEachDay.stream()
                .flatMap(run -> run.category().day().stream())
                .collect(Collectors.toSet()));
    }
}
