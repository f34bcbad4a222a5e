package snakefx.storage.file;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files that the user names, outside the data folder. */
public final class UserFiles {
    private UserFiles() {}

    /** A failure leaves an earlier file of that name as it was. */
    public static void write(Path file, String text) throws StorageException {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void write(Path file, byte[] bytes) throws StorageException {
        try {
            if (Files.notExists(file)) {
                new Disk().replace(file, bytes);
            } else if (Files.isRegularFile(file)) {
                new Disk().replace(file.toRealPath(), bytes);
            } else {
                // A pipe or a device cannot be replaced.
                Files.write(file, bytes);
            }
        } catch (IOException e) {
            throw new StorageException(Problem.of(Problem.Kind.NOT_WRITTEN, file, e));
        }
    }
}
