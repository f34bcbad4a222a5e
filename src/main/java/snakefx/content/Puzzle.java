package snakefx.content;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import snakefx.common.Identified;
import snakefx.common.Ids;
import snakefx.content.level.Level;
import snakefx.content.level.Pack;

/** A puzzle in its pack. The game's own are the pack in {@code puzzles/}. Puzzles are equal if their ids are. */
public record Puzzle(Pack pack, Pack.Entry entry) implements Identified {
    /** Each chapter of the pack is a set. */
    public static final Pack PACK = Pack.builtIn("puzzles");

    public static final List<Puzzle> ALL = in(PACK);

    public static List<Puzzle> in(Pack pack) {
        return pack.entries().stream().map(entry -> new Puzzle(pack, entry)).toList();
    }

    /** Returns the built-in puzzle that a level is, if it is one. */
    public static Optional<Puzzle> of(Level level) {
        return byId(BuiltInLevels.idFor(level.name()))
                .filter(puzzle -> puzzle.level().equals(level));
    }

    /** Finds one of the game's own puzzles, or that of a day. */
    static Optional<Puzzle> byId(String id) {
        return Ids.find(ALL, id).or(() -> DailyPuzzles.dayOf(id).flatMap(DailyPuzzles::of));
    }

    public Optional<LocalDate> day() {
        return DailyPuzzles.dayOf(id());
    }

    /** Returns the puzzles of this one's set, with this one among them. */
    public List<Puzzle> set() {
        return in(pack).stream()
                .filter(other -> other.entry.chapter().equals(entry.chapter()))
                .toList();
    }

    @Override
    public String id() {
        return entry.id();
    }

    public int number() {
        return entry.number();
    }

    public Level level() {
        return entry.level().get();
    }

    public Setup setup() {
        return Setup.of(Mode.CLASSIC, level()).as(new PuzzleGame(Optional.of(this)));
    }

    public int fewestMoves() {
        return level().keys().puzzle().orElseThrow();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Puzzle puzzle && id().equals(puzzle.id());
    }

    @Override
    public int hashCode() {
        return id().hashCode();
    }

    @Override
    public String toString() {
        return id();
    }
}
