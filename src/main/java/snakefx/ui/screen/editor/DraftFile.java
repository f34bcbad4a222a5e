package snakefx.ui.screen.editor;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import snakefx.content.level.LevelDraft;
import snakefx.profile.LevelRepository;
import snakefx.ui.screen.Later;

/** Where a sketch is saved, and what was last saved there. */
final class DraftFile {
    private final LevelRepository levels;
    /** Empty until the level has a file. Each save waits for the one before, so a level never gets two. */
    private CompletableFuture<Optional<Path>> path;

    private LevelDraft saved;

    DraftFile(LevelRepository levels, Optional<Path> path, LevelDraft saved) {
        this.levels = levels;
        this.path = CompletableFuture.completedFuture(path);
        this.saved = saved;
    }

    boolean lacks(LevelDraft sketch) {
        return !sketch.equals(saved);
    }

    /** {@code onSaved} runs on the JavaFX thread, and not at all if the file cannot be written. */
    void save(LevelDraft sketch, Consumer<Path> onSaved) {
        CompletableFuture<Optional<Path>> written = path.thenCompose(
                file -> levels.save(file, sketch.text()).handle((written1, failure) -> Optional.ofNullable(written1)));
        path = written.thenCombine(path, (now, earlier) -> now.or(() -> earlier));
        Later.then(
                written,
                file -> file.ifPresent(it -> {
                    saved = sketch;
                    onSaved.accept(it);
                }));
    }

    /** The player wants these changes gone. */
    void discard(LevelDraft sketch) {
        saved = sketch;
    }

    /** Keeps changes that nobody decided on as a new level, so that the old one stays as it was. */
    void rescue(LevelDraft sketch) {
        if (lacks(sketch)) {
            path = levels.save(Optional.empty(), sketch.text()).thenApply(Optional::of);
        }
    }
}
