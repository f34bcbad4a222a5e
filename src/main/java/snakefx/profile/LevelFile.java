package snakefx.profile;

import java.nio.file.Path;
import snakefx.content.level.Level;

/** A file in the player's folder of levels, as it was found. */
public sealed interface LevelFile {
    Path path();

    record Good(Path path, Level level) implements LevelFile {}

    record Bad(Path path, String cause) implements LevelFile {}
}
