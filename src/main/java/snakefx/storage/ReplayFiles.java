package snakefx.storage;

import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import snakefx.replay.Replay;
import snakefx.storage.file.Problem;
import snakefx.storage.file.Problem.Kind;
import snakefx.storage.file.StorageException;
import snakefx.storage.file.UserFiles;
import snakefx.storage.format.FileContent;
import snakefx.storage.format.Format;
import snakefx.storage.format.JsonCodec;
import snakefx.storage.format.RoundsFormat;

/** Reads and writes replays as single files, at any path. */
public final class ReplayFiles {
    private ReplayFiles() {}

    /** Reads the replay of one run, or the replays of a match's rounds. */
    public static List<Replay> read(Path file) throws StorageException {
        return read(file, new RoundsFormat());
    }

    public static void write(Path file, List<Replay> rounds) throws StorageException {
        UserFiles.write(file, JsonCodec.encode(rounds, new RoundsFormat()));
    }

    static <T> T read(Path file, Format<T> format) throws StorageException {
        FileContent<T> content = JsonCodec.read(file, format);
        if (content instanceof FileContent.Good<T> good) {
            return good.value();
        }
        throw new StorageException(
                content instanceof FileContent.Damaged<T> damaged
                        ? new Problem(Kind.NOT_A_REPLAY, file, damaged.cause())
                        : Problem.of(Kind.UNREADABLE, file, new NoSuchFileException(file.toString())));
    }
}
