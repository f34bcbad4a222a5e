package snakefx.content;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Rng;
import snakefx.engine.twist.TwistType;

/** The daily challenge. It is drawn from the date alone, so changing a list here changes every day's game. */
public final class Daily {
    private static final List<Mode> MODES = List.of(Mode.CLASSIC, Mode.CLASSIC, Mode.WRAP, Mode.ORCHARD, Mode.POCKET);
    private static final List<Size> SIZES =
            List.of(new Size(10, 9), new Size(14, 12), new Size(17, 15), new Size(20, 12));
    private static final List<Integer> SPEEDS = List.of(4, 5, 6, 7);
    private static final List<Integer> APPLES = List.of(1, 1, 3, 5);
    private static final List<String> TWISTS = List.of(
            "borderless",
            "wall",
            "portal",
            "cheese",
            "twin",
            "winged",
            "poison",
            "statue",
            "light",
            "accelerate",
            "bonus",
            "living");

    /** The first day that has twists. Earlier days already have scores that were made without twists. */
    private static final LocalDate FIRST_WITH_TWISTS = LocalDate.of(2026, 12, 25);

    /** The bits that are dropped from a seed to keep it below 2^53, which any JSON reader keeps exact. */
    private static final int DROPPED_SEED_BITS = 11;

    private Daily() {}

    /** Returns today's date in UTC, so that the day is the same everywhere. */
    public static LocalDate today(Clock clock) {
        return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
    }

    public static Setup setup(LocalDate day) {
        Rng rng = Rng.stream(day.toEpochDay(), "daily", 0);
        return Setup.of(rng.pick(MODES))
                .withSize(rng.pick(SIZES))
                .withSpeed(rng.pick(SPEEDS))
                .withApples(rng.pick(APPLES))
                .withSeed(rng.nextLong() >>> DROPPED_SEED_BITS)
                .withTwists(day.isBefore(FIRST_WITH_TWISTS) ? Set.of() : twists(rng))
                .onDay(Optional.of(day));
    }

    /** Returns the options without their day, unless that is today. An earlier day's game is an ordinary one. */
    public static Setup withoutDayUnlessToday(LocalDate today, Setup setup) {
        return setup.onDay(setup.day().filter(day -> setup.equals(setup(today))));
    }

    /** Draws one twist or two. */
    private static Set<TwistType> twists(Rng rng) {
        return TwistType.setOf(Stream.of(rng.pick(TWISTS), rng.pick(TWISTS))
                .map(Twists::byId)
                .toList()
                .subList(0, 1 + rng.nextInt(2)));
    }
}
