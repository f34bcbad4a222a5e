package snakefx.ui.screen.life;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import snakefx.common.RefusalException;
import snakefx.life.Bounds;
import snakefx.life.Pattern;
import snakefx.life.PatternEditor;
import snakefx.life.Piece;
import snakefx.life.World;
import snakefx.life.format.PatternReader;
import snakefx.life.format.PatternWriter;
import snakefx.life.format.RleWriter;
import snakefx.storage.file.Problem;
import snakefx.storage.file.StorageException;
import snakefx.storage.file.UserFiles;
import snakefx.text.Words;
import snakefx.ui.screen.base.Notifier;
import snakefx.ui.screen.system.ClipboardText;

/**
 * Imports and exports patterns, through files and the clipboard. A pattern that is refused leaves the board as it was.
 *
 * @param onOpened runs after a whole new pattern has been opened
 */
record PatternImportExport(LifeWorker worker, Words words, Notifier notifier, Runnable onOpened) {
    void open(Path file) {
        read(String.valueOf(file.getFileName()), editor -> {
            try {
                return open(editor, PatternReader.read(file, Optional.empty()));
            } catch (IOException e) {
                throw new StorageException(Problem.of(Problem.Kind.UNREADABLE, file, e));
            }
        });
    }

    /** On an empty board the clipboard's pattern opens as a file would, with its rule. On any other it is handed on. */
    void paste(Consumer<Piece> hold) {
        String text = ClipboardText.get();
        read(words.get("life.clipboard"), editor -> {
            Pattern.Clipped pasted = PatternReader.parse(text, Optional.empty());
            if (editor.board().cells().isEmpty()) {
                return open(editor, pasted);
            }
            Piece piece = Piece.centred(pasted.pattern().cells());
            return () -> hold.accept(piece);
        });
    }

    void save(Path file) {
        worker.<Runnable>ask(
                editor -> {
                    try {
                        PatternWriter writer = PatternWriter.forName(file);
                        UserFiles.write(file, out -> writer.write(editor.board(), out));
                        return () -> notifier.inform(words.format("file.saved", file.getFileName()));
                    } catch (RefusalException e) {
                        return () -> notifier.warn(words.format("life.not-saved", file.getFileName(), e.refusal()));
                    }
                },
                Runnable::run);
    }

    /** Copies an area, or else the whole board. */
    void copy(Optional<Bounds> area) {
        worker.ask(
                editor -> RleWriter.write(area.map(it -> new Pattern(
                                editor.board().rule().withWorld(World.PLANE),
                                0,
                                editor.piece(it).cells()))
                        .orElse(editor.board())),
                text -> {
                    ClipboardText.set(text);
                    notifier.inform(words.get("life.copied"));
                });
    }

    void warnOfDropped(BigInteger dropped) {
        if (dropped.signum() > 0) {
            notifier.warn(words.format("life.dropped", dropped));
        }
    }

    private Runnable open(PatternEditor editor, Pattern.Clipped read) {
        editor.open(read.pattern());
        return () -> {
            onOpened.run();
            warnOfDropped(read.dropped());
        };
    }

    /** The request returns what is then to be done on the JavaFX thread. */
    private void read(String source, LifeWorker.Request<Runnable> request) {
        worker.<Runnable>edit(
                editor -> {
                    try {
                        return request.apply(editor);
                    } catch (RefusalException e) {
                        return () -> notifier.warn(words.format("life.refused", source, e.refusal()));
                    }
                },
                Runnable::run);
    }
}
