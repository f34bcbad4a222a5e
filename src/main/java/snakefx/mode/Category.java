package snakefx.mode;

import java.time.LocalDate;
import java.util.Optional;
import snakefx.engine.Size;

/** Runs that can fairly be compared, and so share a table of scores. Each day of the daily challenge is one. */
public record Category(Mode mode, Size size, int speed, int apples, Optional<LevelId> level, Optional<LocalDate> day) {}
