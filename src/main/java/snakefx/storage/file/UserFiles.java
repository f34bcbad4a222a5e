package snakefx.storage.file;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import snakefx.common.RefusalException;

/** Writes files that the user names. */
public final class UserFiles {
    private static final Map<Path, FileDescriptor> STANDARD_STREAMS =
            Map.of(Path.of("/dev/stdout"), FileDescriptor.out, Path.of("/dev/stderr"), FileDescriptor.err);

    private UserFiles() {}

    public static void write(Path file, String text) throws StorageException {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Writes a whole file. A failure leaves an earlier file of that name as it was. */
    public static void write(Path file, Disk.Content content) throws StorageException {
        try {
            if (isStream(file)) {
                try (OutputStream out = open(file)) {
                    content.writeTo(out);
                }
            } else {
                new Disk().replace(file, content);
            }
        } catch (IOException e) {
            throw new StorageException(Problem.of(Problem.Kind.NOT_WRITTEN, file, e));
        }
    }

    /** Opens a file for output that comes bit by bit. A plain file starts empty, and any other is added to. */
    public static OutputStream open(Path file) throws IOException {
        Optional<FileDescriptor> standard = standardStream(file);
        if (standard.isEmpty()) {
            return isStream(file)
                    ? Files.newOutputStream(file, StandardOpenOption.APPEND)
                    : Files.newOutputStream(file);
        }
        // Opening it a second time would give a second position, and the two writers would overwrite each other.
        return new FileOutputStream(standard.get()) {
            @Override
            public void close() {
                // The command still prints its result there.
            }
        };
    }

    /** Refuses a file that could not be written, so that no work is done for nothing. */
    public static void checkWritable(Path file) throws StorageException {
        Path folder = file.toAbsolutePath().resolveSibling(".");
        try {
            if (Files.isDirectory(file)) {
                throw new IOException(new RefusalException("file.folder"));
            }
            if (!isStream(file)) {
                file.getFileSystem()
                        .provider()
                        .checkAccess(
                                Files.exists(file) ? file.toRealPath().resolveSibling(".") : folder, AccessMode.WRITE);
            }
        } catch (IOException e) {
            throw new StorageException(Problem.of(Problem.Kind.NOT_WRITTEN, file, e));
        }
    }

    /** Tells whether two paths lead to one plain file that exists. */
    public static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isRegularFile(one) && Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }

    /** Tells whether a path is a pipe, a device or a file that the shell has opened, none of which can be replaced. */
    private static boolean isStream(Path file) {
        return (Files.exists(file) && !Files.isRegularFile(file))
                || file.startsWith("/dev/fd")
                || file.startsWith("/proc")
                || standardStream(file).isPresent();
    }

    private static Optional<FileDescriptor> standardStream(Path file) {
        return STANDARD_STREAMS.entrySet().stream()
                .filter(stream -> file.equals(stream.getKey()) || isSameFile(file, stream.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }
}
