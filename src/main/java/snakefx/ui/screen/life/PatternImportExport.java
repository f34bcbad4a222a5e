package snakefx.ui.screen.life;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import snakefx.life.LifeException;
import snakefx.life.Pattern;
import snakefx.life.PatternEditor;
import snakefx.life.format.PatternReader;
import snakefx.life.format.RleWriter;
import snakefx.storage.file.Problem;
import snakefx.storage.file.StorageException;
import snakefx.storage.file.UserFiles;
import snakefx.text.Words;
import snakefx.ui.screen.ClipboardText;
import snakefx.ui.screen.Notifier;

/**
 * Imports and exports patterns, through files and the clipboard. A pattern that is refused leaves the board as it was.
 *
 * @param onChanged runs after the board has changed, and is told whether a whole new pattern was opened
 */
record PatternImportExport(LifeWorker worker, Words words, Notifier notifier, Consumer<Boolean> onChanged) {
    /**
     * The result of reading a pattern.
     *
     * @param warning what to tell the player, or an empty string
     */
    private record Outcome(boolean wasOpened, String warning) {}

    void open(Path file) {
        read(String.valueOf(file.getFileName()), editor -> {
            try {
                return open(editor, PatternReader.read(file, Optional.empty()));
            } catch (IOException e) {
                throw new StorageException(Problem.of(Problem.Kind.UNREADABLE, file, e));
            }
        });
    }

    /**
     * Pastes the clipboard's pattern. On an empty board it opens as a file would, with its rule. On any other board it
     * is added at the cell.
     */
    void paste(LifeCell cell) {
        String text = ClipboardText.get();
        read(words.get("life.clipboard"), editor -> {
            Pattern.Clipped pasted = PatternReader.parse(text, Optional.empty());
            if (editor.universe().population() == 0) {
                return open(editor, pasted);
            }
            editor.stamp(pasted.pattern().cells(), cell.x(), cell.y());
            return new Outcome(false, "");
        });
    }

    void save(Path file) {
        worker.ask(
                editor -> {
                    UserFiles.write(file, RleWriter.write(editor.universe().snapshot()));
                    return file;
                },
                saved -> notifier.inform(words.format("file.saved", saved.getFileName())));
    }

    void copy() {
        worker.ask(editor -> RleWriter.write(editor.universe().snapshot()), text -> {
            ClipboardText.set(text);
            notifier.inform(words.get("life.copied"));
        });
    }

    private Outcome open(PatternEditor editor, Pattern.Clipped read) {
        editor.open(read.pattern());
        return new Outcome(true, read.dropped() > 0 ? words.format("life.dropped", read.dropped()) : "");
    }

    private void read(String source, LifeWorker.Request<Outcome> request) {
        worker.ask(
                editor -> {
                    try {
                        return request.apply(editor);
                    } catch (LifeException e) {
                        return new Outcome(false, words.format("life.refused", source, e.getMessage()));
                    }
                },
                outcome -> {
                    onChanged.accept(outcome.wasOpened());
                    if (!outcome.warning().isEmpty()) {
                        notifier.warn(outcome.warning());
                    }
                });
    }
}
