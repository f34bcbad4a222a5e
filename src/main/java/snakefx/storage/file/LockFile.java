package snakefx.storage.file;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A file whose lock keeps other copies of the game out. The system releases the lock if the process dies. The file is
 * deleted on release, so that none pile up.
 */
public final class LockFile implements Closeable {
    /**
     * The lock files that this process holds. POSIX drops a process's lock when it closes any channel to the file, so a
     * held file is never opened twice.
     */
    private static final Set<Path> HELD_BY_THIS_PROCESS = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel channel;

    private LockFile(Path path, FileChannel channel) {
        this.path = path;
        this.channel = channel;
    }

    /** Returns the lock, or empty if somebody else holds it. */
    static Optional<LockFile> tryAcquire(Path file, Disk disk) throws IOException {
        Path path = file.toAbsolutePath().normalize();
        if (!HELD_BY_THIS_PROCESS.add(path)) {
            return Optional.empty();
        }
        Optional<LockFile> lock = Optional.empty();
        try {
            FileChannel channel = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (takeLock(channel, disk) && !wasDeleted(channel, path)) {
                lock = Optional.of(new LockFile(path, channel));
            } else {
                channel.close();
            }
            return lock;
        } finally {
            if (lock.isEmpty()) {
                HELD_BY_THIS_PROCESS.remove(path);
            }
        }
    }

    /**
     * Deletes the file and releases the lock. A byte is written after the deletion, to tell any process that still has
     * the old file open that a lock on it is void.
     */
    @Override
    public void close() throws IOException {
        try (channel) {
            Files.deleteIfExists(path);
            markAsDeleted();
        } finally {
            HELD_BY_THIS_PROCESS.remove(path);
        }
    }

    /**
     * Returns whether the open file has been deleted by {@link #close}. A file that has content and still exists under
     * its name was not marked by that method.
     */
    private static boolean wasDeleted(FileChannel channel, Path path) throws IOException {
        return channel.size() > 0 && path.toFile().length() == 0;
    }

    /** Returns whether a running game holds the lock beside a file. It creates nothing. */
    public static boolean isHeld(Path file) {
        Path path = Disk.beside(file, ".lock").toAbsolutePath().normalize();
        if (HELD_BY_THIS_PROCESS.contains(path)) {
            return true;
        }
        try (FileChannel channel = FileChannel.open(path, StandardOpenOption.READ)) {
            return channel.tryLock(0, Long.MAX_VALUE, true) == null;
        } catch (IOException noLock) {
            return false;
        }
    }

    private void markAsDeleted() {
        try {
            channel.write(ByteBuffer.allocate(1));
        } catch (IOException diskFull) {
            // The work that the lock guarded is done, and must not be reported as failed.
            return;
        }
    }

    /**
     * Tries to take the lock. A failure counts as success, because some network file systems have no locks, and saving
     * without one is better than never saving.
     */
    private static boolean takeLock(FileChannel channel, Disk disk) {
        try {
            return disk.lockChannel(channel);
        } catch (IOException noLocks) {
            return true;
        }
    }
}
