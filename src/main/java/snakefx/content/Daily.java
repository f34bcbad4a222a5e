package snakefx.content;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snakefx.common.Message;
import snakefx.content.look.Theme;
import snakefx.content.twist.Twists;
import snakefx.engine.Rules;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.engine.state.Rng;
import snakefx.engine.twist.TwistType;

/** The daily challenge. It is drawn from the date alone, so changing a list here changes every day's game. */
public record Daily(LocalDate date) implements GameKind {
    private static final List<Mode> MODES = List.of(Mode.CLASSIC, Mode.CLASSIC, Mode.WRAP, Mode.ORCHARD, Mode.POCKET);
    private static final List<Size> SIZES =
            List.of(new Size(10, 9), new Size(14, 12), new Size(17, 15), new Size(20, 12));
    private static final List<Theme> WORLDS = List.of(Theme.MEADOW, Theme.DUNES, Theme.POND, Theme.FROST, Theme.NIGHT);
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

    private static final List<String> LATER_TWISTS = Stream.concat(
                    TWISTS.stream(),
                    Stream.of(
                            "helmet", "crates", "key", "mirror", "thorns", "mines", "magnet", "ice", "hunger", "flood",
                            "rush", "trail"))
            .toList();

    /** In each of these pairs one twist would find no apple to act on. */
    private static final Set<Set<String>> IDLE_PAIRS = Set.of(Set.of("portal", "key"), Set.of("magnet", "crates"));

    /** The first day that draws on the later twists. */
    private static final LocalDate FIRST_WITH_ALL_TWISTS = LocalDate.of(2027, 1, 18);

    /** The first day that has twists. Earlier days already have scores that were made without twists. */
    private static final LocalDate FIRST_WITH_TWISTS = LocalDate.of(2026, 12, 25);

    /** The bits that are dropped from a seed to keep it below 2^53, which any JSON reader keeps exact. */
    private static final int DROPPED_SEED_BITS = 11;

    /** Returns today's date in UTC, so that the day is the same everywhere. */
    public static LocalDate today(Clock clock) {
        return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
    }

    public static Setup setup(LocalDate day) {
        Rng rng = Rng.stream(day.toEpochDay(), "daily", 0);
        Mode mode = rng.pick(MODES);
        return Setup.of(mode)
                .withSize(rng.pick(SIZES))
                .withSpeed(rng.pick(SPEEDS))
                .withApples(rng.pick(APPLES))
                .withSeed(rng.nextLong() >>> DROPPED_SEED_BITS)
                .withTwists(
                        day.isBefore(FIRST_WITH_TWISTS)
                                ? Set.of()
                                : day.isBefore(FIRST_WITH_ALL_TWISTS) ? twists(rng, TWISTS) : laterTwists(rng, mode))
                .onDay(day);
    }

    /** Returns the options with today's date if they are today's game, and otherwise with none. */
    public static Setup datedIfToday(LocalDate today, Setup setup) {
        boolean isTodays = setup.level().isEmpty()
                && setup.onDay(today).withRulesVersion(Rules.VERSION).equals(setup(today));
        return isTodays ? setup.onDay(today) : setup.kind().arena().isPresent() ? setup : setup.alone();
    }

    @Override
    public Optional<LocalDate> day() {
        return Optional.of(date);
    }

    @Override
    public boolean isChosen() {
        return false;
    }

    @Override
    public Optional<Message> title() {
        return Optional.of(Message.of("daily.title"));
    }

    @Override
    public Optional<Theme> theme() {
        return Optional.of(Rng.stream(date.toEpochDay(), "daily world", 0).pick(WORLDS));
    }

    @Override
    public List<Medal> medals() {
        return List.of(Medal.values());
    }

    /** Draws until the twists go together, and each of them changes the game. */
    private static Set<TwistType> laterTwists(Rng rng, Mode mode) {
        return Stream.generate(() -> twists(rng, LATER_TWISTS))
                .filter(twists -> twists.stream()
                        .allMatch(twist -> twist.conflictReason(twists, 1).isEmpty()))
                .filter(twists ->
                        !IDLE_PAIRS.contains(twists.stream().map(TwistType::id).collect(Collectors.toSet())))
                .filter(twists -> mode.edges() == Edges.SOLID || !twists.contains(Twists.byId("borderless")))
                .findFirst()
                .orElseThrow();
    }

    /** Draws one twist or two. */
    private static Set<TwistType> twists(Rng rng, List<String> ids) {
        return TwistType.setOf(Stream.of(rng.pick(ids), rng.pick(ids))
                .map(Twists::byId)
                .toList()
                .subList(0, 1 + rng.nextInt(2)));
    }
}
