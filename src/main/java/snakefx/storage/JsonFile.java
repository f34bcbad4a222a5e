package snakefx.storage;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import snakefx.storage.file.Disk;
import snakefx.storage.file.Problem;
import snakefx.storage.file.Problem.Kind;
import snakefx.storage.file.StorageException;
import snakefx.storage.format.FileContent;
import snakefx.storage.format.Format;
import snakefx.storage.format.JsonCodec;

/** One JSON file of the data folder, with its backup. Every call goes to the disk, and waits for it. */
public final class JsonFile<T> {
    private final Path file;
    private final Path backup;
    private final Format<T> format;
    private final T defaults;
    private final Disk disk;

    JsonFile(Path file, Format<T> format, T defaults, Disk disk) {
        this.defaults = defaults;
        this.file = file;
        this.backup = Disk.beside(file, ".bak");
        this.format = format;
        this.disk = disk;
    }

    /** Reads the file, or its backup if the file is damaged. It moves and writes nothing. */
    public ReadResult<T> read() throws StorageException {
        FileContent<T> content = JsonCodec.read(file, format);
        if (!(content instanceof FileContent.Damaged<T> damaged)) {
            return new ReadResult<>(valueOf(content), Optional.empty());
        }
        if (JsonCodec.read(backup, format) instanceof FileContent.Good<T> good) {
            return new ReadResult<>(good.value(), Optional.of(new Problem(Kind.BACKUP_READ, file, damaged.cause())));
        }
        throw new StorageException(new Problem(Kind.DAMAGED, file, damaged.cause()));
    }

    /** Changes what the file holds now, whoever wrote it, and returns the result. A damaged file is set aside. */
    public ReadResult<T> update(UnaryOperator<T> change) throws StorageException {
        try {
            Closeable lock = disk.lock(file);
            try (lock) {
                FileContent<T> content = JsonCodec.read(file, format);
                ReadResult<T> before = content instanceof FileContent.Damaged<T>
                        ? recover()
                        : new ReadResult<>(valueOf(content), Optional.empty());
                T after = change.apply(before.value());
                byte[] bytes = JsonCodec.write(after, format);
                if (content instanceof FileContent.Good<T>) {
                    disk.replace(backup, Files.readAllBytes(file));
                }
                disk.replace(file, bytes);
                return new ReadResult<>(after, before.warning());
            }
        } catch (IOException e) {
            throw new StorageException(Problem.of(Kind.UNWRITABLE, file, e));
        }
    }

    public T defaults() {
        return defaults;
    }

    private T valueOf(FileContent<T> content) {
        return content instanceof FileContent.Good<T> good ? good.value() : defaults();
    }

    private ReadResult<T> recover() throws IOException, StorageException {
        FileContent<T> fallback = JsonCodec.read(backup, format);
        if (fallback instanceof FileContent.Damaged<T>) {
            setAside(backup);
        }
        Kind kind = fallback instanceof FileContent.Good<T> ? Kind.RESTORED : Kind.STARTED_AFRESH;
        String newName = String.valueOf(setAside(file).getFileName());
        return new ReadResult<>(valueOf(fallback), Optional.of(new Problem(kind, file, newName)));
    }

    /** Copies rather than moves: after a crash just then, a missing file would be taken for a fresh start. */
    private Path setAside(Path damaged) throws IOException {
        for (int number = 1; ; number++) {
            Path copy = Disk.beside(damaged, ".damaged-" + number);
            if (Files.notExists(copy)) {
                disk.replace(copy, Files.readAllBytes(damaged));
                return copy;
            }
            if (Files.mismatch(copy, damaged) < 0) {
                return copy;
            }
        }
    }
}
