package snakefx.storage.file;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;

/** The file {@code errors.log}, which records unexpected errors for a bug report. */
public record ErrorLog(Path file) {
    private static final int MAX_BYTES = 1 << 20;

    /** Appends an error. A full log is first renamed to {@code errors.log.old}, and a new one is begun. */
    public void append(Throwable error, Instant when) throws StorageException {
        var text = new StringWriter();
        text.write(when + System.lineSeparator());
        error.printStackTrace(new PrintWriter(text));
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            if (Files.exists(file) && Files.size(file) > MAX_BYTES) {
                Files.move(file, Disk.beside(file, ".old"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.writeString(file, text.toString(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new StorageException(Problem.of(Problem.Kind.NOT_WRITTEN, file, e));
        }
    }
}
