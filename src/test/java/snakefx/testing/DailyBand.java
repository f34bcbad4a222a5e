package snakefx.testing;

import java.time.LocalDate;
import snakefx.common.Range;

/** The fewest moves and the dead ends, in percent, that a daily puzzle has on a day of the week. */
public record DailyBand(Range moves, Range deadEnds) {
    /** Monday has 10 to 16 moves and 12% to 19% dead ends. Each day adds 2 moves and 8 points. */
    public static DailyBand of(LocalDate day) {
        int later = day.getDayOfWeek().getValue() - 1;
        return new DailyBand(new Range(10 + 2 * later, 16 + 2 * later), new Range(12 + 8 * later, 19 + 8 * later));
    }

    public int movesOff(int count) {
        return distance(moves, count);
    }

    public int deadEndsOff(int percent) {
        return distance(deadEnds, percent);
    }

    private static int distance(Range range, int value) {
        return Math.max(0, Math.max(range.min() - value, value - range.max()));
    }
}
