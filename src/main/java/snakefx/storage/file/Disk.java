package snakefx.storage.file;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Writing that survives a crash and a second copy of the game. Tests override single steps to inject faults. */
public class Disk {
    private static final Duration PAUSE = Duration.ofMillis(20);
    private static final int MOVE_TRIES = 10;
    private static final int LOCK_TRIES = 500;

    /** Whatever happens, the file is afterwards the old one or the new one, whole. */
    public final void replace(Path file, byte[] content) throws IOException {
        Path temporary = beside(file, ".tmp");
        try {
            write(temporary, content);
            moveWhenFree(temporary, file);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** Keeps other processes from changing the file until the result is closed, or this process dies. */
    public final Closeable lock(Path file) throws IOException {
        Files.createDirectories(file.resolveSibling(".").toAbsolutePath().normalize());
        FileChannel channel = FileChannel.open(beside(file, ".lock"), CREATE, WRITE);
        try {
            for (int tries = 1; channel.tryLock() == null; tries++) {
                if (tries == LOCK_TRIES) {
                    throw new IOException("Another copy of the game holds it");
                }
                pause();
            }
            return channel;
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    public static Path beside(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }

    /** Returns once the content is on the disk itself. */
    public void write(Path file, byte[] content) throws IOException {
        Files.write(file, content, CREATE, TRUNCATE_EXISTING, WRITE, SYNC);
    }

    public void move(Path from, Path to) throws IOException {
        Files.move(from, to, ATOMIC_MOVE);
    }

    public void pause() {
        LockSupport.parkNanos(PAUSE.toNanos());
    }

    /** On Windows a virus scanner or an indexer may hold the target for a moment. */
    private void moveWhenFree(Path from, Path to) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                move(from, to);
                return;
            } catch (FileSystemException e) {
                if (tries == MOVE_TRIES) {
                    throw e;
                }
                pause();
            }
        }
    }
}
