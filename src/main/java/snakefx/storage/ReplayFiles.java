package snakefx.storage;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import snakefx.run.Replay;
import snakefx.storage.Problem.Kind;

/** Replays as single files, wherever they lie. */
public final class ReplayFiles {
    private ReplayFiles() {}

    public static Replay read(Path file) throws StorageException {
        return read(file, new ReplayFormat());
    }

    public static void write(Path file, Replay replay) throws StorageException {
        try {
            UserFiles.write(file, JsonCodec.write(replay, new ReplayFormat()));
        } catch (IOException e) {
            throw new StorageException(Problem.of(Kind.NOT_WRITTEN, file, e));
        }
    }

    static <T> T read(Path file, Format<T> format) throws StorageException {
        Content<T> content = JsonCodec.read(file, format);
        if (content instanceof Content.Good<T> good) {
            return good.value();
        }
        throw new StorageException(
                content instanceof Content.Damaged<T> damaged
                        ? new Problem(Kind.NOT_A_REPLAY, file, damaged.cause())
                        : Problem.of(Kind.UNREADABLE, file, new NoSuchFileException(file.toString())));
    }
}
