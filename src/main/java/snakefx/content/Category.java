package snakefx.content;

import java.time.LocalDate;
import java.util.Optional;
import snakefx.content.level.LevelId;

/**
 * What runs must have in common to be compared fairly and share a table of scores. Each day of the daily challenge is a
 * category of its own.
 */
public record Category(Options options, Optional<LevelId> level, Optional<LocalDate> day, Optional<Arena> arena) {
    public Category(Options options, Optional<LevelId> level, Optional<LocalDate> day) {
        this(options, level, day, Optional.empty());
    }

    /** Returns the kind of game whose scores the category holds. */
    public GameKind kind() {
        return day.<GameKind>map(Daily::new)
                .or(() -> arena)
                .or(() -> level.flatMap(it -> Maze.playedWith(options, it)))
                .orElse(new FreePlay());
    }
}
