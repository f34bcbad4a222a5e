package snakefx.content;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import snakefx.content.level.Level;
import snakefx.content.level.LevelReader;
import snakefx.content.level.Pack;

/** The puzzle of each day. They are stored in the order of their days, and begin again after the last. */
public final class DailyPuzzles {
    public static final LocalDate FIRST_DAY = LocalDate.of(2027, 1, 1);

    /** This is a number of whole weeks, so a puzzle keeps its day of the week. */
    public static final int COUNT = 728;

    private static final String PREFIX = "daily-";

    private DailyPuzzles() {}

    public static Optional<Puzzle> of(LocalDate day) {
        return Optional.of(day).filter(it -> !it.isBefore(FIRST_DAY)).map(DailyPuzzles::puzzleOf);
    }

    public static String idOf(LocalDate day) {
        return PREFIX + day;
    }

    /** Returns the day that an id such as {@code daily-2027-03-03} stands for. */
    public static Optional<LocalDate> dayOf(String id) {
        try {
            return id.startsWith(PREFIX)
                    ? Optional.of(LocalDate.parse(id.substring(PREFIX.length())))
                    : Optional.empty();
        } catch (DateTimeParseException anotherId) {
            return Optional.empty();
        }
    }

    /** Each day is a pack of its own, so that no other day's puzzle follows it. */
    private static Puzzle puzzleOf(LocalDate day) {
        String stored = Stored.LEVELS.get((int) (ChronoUnit.DAYS.between(FIRST_DAY, day) % COUNT));
        Level level = LevelReader.parse("; name: Daily " + day + "\n; twists: gravity\n" + stored, "");
        var chapter = new Pack.Chapter(1, level.name(), level.keys().theme().orElseThrow());
        var entry = new Pack.Entry(idOf(day), 1, chapter, true, new Pack.Place(0, 0), () -> level);
        return new Puzzle(new Pack(entry.id(), level.name(), Optional.empty(), List.of(entry), List.of()), entry);
    }

    /** The file is read when a puzzle is first needed. An empty line parts its levels. */
    private static final class Stored {
        static final List<String> LEVELS =
                List.of(LevelReader.builtInText("puzzles", "daily").split("\\R\\R"));
    }
}
