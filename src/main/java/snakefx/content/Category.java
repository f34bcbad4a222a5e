package snakefx.content;

import java.time.LocalDate;
import java.util.Optional;
import java.util.Set;
import snakefx.content.level.LevelId;
import snakefx.engine.grid.Size;
import snakefx.engine.twist.TwistType;

/** Runs that can fairly be compared, and so share a table of scores. Each day of the daily challenge is one. */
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
