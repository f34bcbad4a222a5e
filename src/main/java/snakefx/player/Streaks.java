package snakefx.player;

import java.time.LocalDate;
import java.util.Set;
import java.util.stream.Stream;

/** The days on which something was done, as runs of days in a row. */
public record Streaks(Set<LocalDate> days) {

    /** Returns the present run. Not having played yet today does not end it. */
    public int upTo(LocalDate today) {
        return endingOn(days.contains(today) ? today : today.minusDays(1));
    }

    public int longest() {
        return days.stream()
                .filter(day -> !days.contains(day.plusDays(1)))
                .mapToInt(this::endingOn)
                .max()
                .orElse(0);
    }

    private int endingOn(LocalDate last) {
        return (int)
                Stream.iterate(last, days::contains, day -> day.minusDays(1)).count();
    }
}
