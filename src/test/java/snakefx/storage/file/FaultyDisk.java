package snakefx.storage.file;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** A disk that fails on demand. Permissions will not do for that, as tests may run as root. */
public final class FaultyDisk extends Disk {
    public final Set<String> writers = ConcurrentHashMap.newKeySet();
    public volatile boolean full;
    public volatile boolean readOnly;
    public volatile boolean hasNoLocks;
    public volatile int refusedMoves;

    /** A write of the score book waits for this, as it would wait for a very long book. */
    public volatile CompletableFuture<Void> scoresMayBeWritten = CompletableFuture.completedFuture(null);

    @Override
    public void write(Path file, Content content) throws IOException {
        writers.add(Thread.currentThread().getName());
        if (file.getFileName().toString().startsWith("scores.json")) {
            scoresMayBeWritten.join();
        }
        if (readOnly) {
            throw new AccessDeniedException(file.toString());
        }
        if (full) {
            Files.write(file, new byte[] {'{'});
            throw new IOException("No space left on device");
        }
        super.write(file, content);
    }

    @Override
    public void move(Path from, Path to) throws IOException {
        if (refusedMoves > 0) {
            refusedMoves--;
            throw new AccessDeniedException(to.toString());
        }
        super.move(from, to);
    }

    @Override
    public void pause() {}

    @Override
    protected boolean lockChannel(FileChannel channel) throws IOException {
        if (hasNoLocks) {
            throw new IOException("No locks available");
        }
        return super.lockChannel(channel);
    }
}
