package snakefx.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import snakefx.storage.file.Disk;
import snakefx.storage.file.LockFile;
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

    /**
     * The value that this object last read or wrote. It is cached because a long score book takes seconds to read, and
     * another process seldom changes the file.
     */
    private @Nullable Known<T> known;

    private record Known<T>(List<Object> fileState, T value) {}

    JsonFile(Path file, Format<T> format, T defaults, Disk disk) {
        this.defaults = defaults;
        this.file = file;
        this.backup = Disk.beside(file, ".bak");
        this.format = format;
        this.disk = disk;
    }

    /** Reads the file, or its backup if the file is damaged. It moves and writes nothing. */
    public ReadResult<T> read() throws StorageException {
        FileContent<T> content = content();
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
            LockFile lock = disk.lock(file);
            try (lock) {
                FileContent<T> content = content();
                ReadResult<T> before = content instanceof FileContent.Damaged<T>
                        ? recover()
                        : new ReadResult<>(valueOf(content), Optional.empty());
                T after = change.apply(before.value());

                if (content instanceof FileContent.Good<T>) {
                    disk.replace(backup, out -> Files.copy(file, out));
                }
                disk.replace(file, JsonCodec.encode(after, format));
                known = new Known<>(fileState(), after);
                return new ReadResult<>(after, before.warning());
            }
        } catch (IOException e) {
            throw new StorageException(Problem.of(Kind.UNWRITABLE, file, e));
        }
    }

    public T defaults() {
        return defaults;
    }

    public Path path() {
        return file;
    }

    private FileContent<T> content() throws StorageException {
        List<Object> state = fileState();
        if (known != null && !state.isEmpty() && known.fileState().equals(state)) {
            return new FileContent.Good<>(known.value());
        }
        FileContent<T> content = JsonCodec.read(file, format);
        known = content instanceof FileContent.Good<T> good ? new Known<>(state, good.value()) : null;
        return content;
    }

    /**
     * Returns file attributes that change whenever anyone writes the file. The list is empty if they cannot be read.
     */
    private List<Object> fileState() {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return List.of(attributes.size(), attributes.lastModifiedTime(), String.valueOf(attributes.fileKey()));
        } catch (IOException e) {
            return List.of();
        }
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

    /**
     * Copies a damaged file to a new name, and returns the copy. The file is not moved, because after a crash at that
     * moment a missing file would be taken for a fresh start.
     */
    private Path setAside(Path damaged) throws IOException {
        for (int number = 1; ; number++) {
            Path copy = Disk.beside(damaged, ".damaged-" + number);
            if (Files.notExists(copy)) {
                disk.replace(copy, out -> Files.copy(damaged, out));
                return copy;
            }
            if (Files.mismatch(copy, damaged) < 0) {
                return copy;
            }
        }
    }
}
