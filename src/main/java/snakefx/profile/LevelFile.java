package snakefx.profile;

import java.nio.file.Path;
import java.util.Optional;
import snakefx.common.Refusal;
import snakefx.content.level.Level;
import snakefx.content.level.Pack;
import snakefx.storage.format.EditedLevel;

/** A file in the player's folder of levels, as it was found. */
public sealed interface LevelFile {
    Path path();

    default boolean isDraft() {
        return false;
    }

    /** A level. With a {@code draft}, it has changes that the editor never saved, and the path is that draft's. */
    record Good(Path path, Level level, Optional<Drafts.Kept<EditedLevel>> draft) implements LevelFile {
        public Good(Path path, Level level) {
            this(path, level, Optional.empty());
        }

        @Override
        public boolean isDraft() {
            return draft.isPresent();
        }
    }

    /** A pack of levels, which lies in the folder of packs. */
    record OfPack(Path path, Pack pack) implements LevelFile {}

    record Bad(Path path, Refusal cause) implements LevelFile {}
}
