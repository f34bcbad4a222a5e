package snakefx.content;

import java.time.LocalDate;
import java.util.Optional;
import java.util.Set;
import snakefx.content.level.LevelId;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistType;

/**
 * The options that runs must have in common to be compared fairly and share a table of scores. Each day of the daily
 * challenge is a category of its own.
 */
public record Category(
        Mode mode,
        Size size,
        int speed,
        int apples,
        Set<TwistType> twists,
        Optional<LevelId> level,
        Optional<LocalDate> day) {
    public Category {
        twists = TwistType.setOf(twists);
    }
}
