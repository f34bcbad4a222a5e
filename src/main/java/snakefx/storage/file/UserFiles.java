package snakefx.storage.file;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes files that the user names. A failure leaves an earlier file of that name as it was. */
public final class UserFiles {
    private UserFiles() {}

    public static void write(Path file, String text) throws StorageException {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    public static void write(Path file, Disk.Content content) throws StorageException {
        try {
            if (Files.notExists(file) || Files.isRegularFile(file)) {
                new Disk().replace(file, content);
            } else {
                // A pipe or a device cannot be replaced.
                try (OutputStream out = Files.newOutputStream(file)) {
                    content.writeTo(out);
                }
            }
        } catch (IOException e) {
            throw new StorageException(Problem.of(Problem.Kind.NOT_WRITTEN, file, e));
        }
    }
}
