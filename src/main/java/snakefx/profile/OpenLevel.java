package snakefx.profile;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import snakefx.content.level.LevelDraft;
import snakefx.storage.format.EditedLevel;

/** A level that is open in the editor. While it has changes, it is a draft, which the library offers after a crash. */
public final class OpenLevel {
    private final LevelRepository levels;
    private final Drafts<EditedLevel>.Draft draft;

    /** What a new level began as, which is not worth keeping. */
    private final Optional<LevelDraft> blank;

    private EditedLevel level;

    OpenLevel(LevelRepository levels, EditedLevel level, Optional<Drafts.Kept<EditedLevel>> found) {
        this.levels = levels;
        this.level = level;
        draft = levels.drafts().resume(found);
        blank = Optional.of(level.content())
                .filter(any -> found.isEmpty() && level.origin().isEmpty());
    }

    public synchronized LevelDraft content() {
        return level.content();
    }

    public synchronized Optional<Path> file() {
        return level.origin().map(levels::fileOf);
    }

    public synchronized boolean hasChanges() {
        return level.origin().isPresent() ? !level.isSaved() : !blank.equals(Optional.of(level.content()));
    }

    public synchronized void change(LevelDraft content) {
        set(new EditedLevel(content, level.origin()));
    }

    /**
     * Writes the level to its file. The future fails with a {@link StorageException} if that cannot be done. Saves run
     * one after another, each with the level as it is by then, so a level never gets two files.
     */
    public CompletableFuture<LevelRepository.Saved> save() {
        return levels.save(this::level, this::savedAs);
    }

    public synchronized void dropChanges() {
        draft.drop();
    }

    /** Waits until any changes are on the disk as a draft, and returns whether they are. */
    public boolean keepChanges() {
        return !hasChanges() || levels.drafts().save().join();
    }

    private synchronized EditedLevel level() {
        return level;
    }

    private synchronized void savedAs(EditedLevel.Origin origin) {
        set(new EditedLevel(level.content(), Optional.of(origin)));
    }

    private void set(EditedLevel changed) {
        level = changed;
        if (hasChanges()) {
            draft.keep(level);
        } else {
            draft.drop();
        }
    }
}
