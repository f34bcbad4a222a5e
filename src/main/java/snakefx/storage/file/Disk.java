package snakefx.storage.file;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import snakefx.common.RefusalException;

/**
 * Writes files so that they survive a crash and a second copy of the game. Tests override steps to inject
 * faults.
 */
public class Disk {
    private static final Duration PAUSE = Duration.ofMillis(20);
    private static final int MOVE_TRIES = 10;
    private static final int LOCK_TRIES = 500;

    /** The content of a file. It is written as a stream, because a score book can take tens of megabytes. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    public static Path beside(Path file, String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }

    /**
     * Replaces a file, or the file behind a link. Whatever happens, the file then has either its old or its new
     * content.
     */
    public final void replace(Path file, Content content) throws IOException {
        Path target = followLinks(file);
        // The name is new, so that no file of the user's is taken for it.
        Path temporary = beside(
                target,
                ".snakefx-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            for (int tries = 1; ; tries++) {
                // Another copy of the game may clear temporary files as it starts.
                if (tries == 1 || Files.notExists(temporary)) {
                    createLike(target, temporary);
                    write(temporary, content);
                }
                try {
                    move(temporary, target);
                    return;
                } catch (FileSystemException e) {
                    // On Windows a virus scanner or an indexer may hold the target for a moment.
                    if (tries == MOVE_TRIES) {
                        throw e;
                    }
                    pause();
                }
            }
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /**
     * Keeps other copies of the game from changing a file until the result is closed. The call waits while another copy
     * holds the lock.
     */
    public final LockFile lock(Path file) throws IOException {
        for (int tries = 0; tries < LOCK_TRIES; tries++) {
            Optional<LockFile> lock = tryLock(file);
            if (lock.isPresent()) {
                return lock.get();
            }
            pause();
        }
        throw new IOException(new RefusalException("file.held"));
    }

    /** Locks a file as {@link #lock} does, but returns empty at once if somebody else holds the lock. */
    public final Optional<LockFile> tryLock(Path file) throws IOException {
        Files.createDirectories(file.resolveSibling(".").toAbsolutePath().normalize());
        return LockFile.tryAcquire(beside(followLinks(file), ".lock"), this);
    }

    /** Writes a file, and returns once the content is on the disk itself. */
    protected void write(Path file, Content content) throws IOException {
        try (FileChannel channel = FileChannel.open(
                file, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.WRITE)) {
            content.writeTo(Channels.newOutputStream(channel));
            channel.force(true);
        }
    }

    protected void move(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }

    protected boolean lockChannel(FileChannel channel) throws IOException {
        return channel.tryLock() != null;
    }

    protected void pause() {
        LockSupport.parkNanos(PAUSE.toNanos());
    }

    /** Creates an empty file with the permissions of another, so that private content is never open to others. */
    private static void createLike(Path model, Path file) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(model, PosixFileAttributeView.class);
        if (view != null && Files.exists(model)) {
            Set<PosixFilePermission> permissions = view.readAttributes().permissions();
            permissions.add(PosixFilePermission.OWNER_WRITE);
            Files.createFile(file, PosixFilePermissions.asFileAttribute(permissions));
        }
    }

    /**
     * Follows symbolic links to their target, which need not exist yet. For a loop of links, {@code toRealPath} throws.
     */
    private static Path followLinks(Path file) throws IOException {
        if (!Files.isSymbolicLink(file)) {
            return file;
        }
        return Files.notExists(file)
                ? followLinks(file.resolveSibling(Files.readSymbolicLink(file)))
                : file.toRealPath();
    }
}
