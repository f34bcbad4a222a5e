package snakefx.storage;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import snakefx.storage.file.Disk;
import snakefx.storage.file.Problem;
import snakefx.storage.file.Problem.Kind;
import snakefx.storage.file.StorageException;

/** The unfinished runs that this copy of the game holds. The system lets go of them if the process dies. */
public final class RunLocks {
    private final RunFolder<?> folder;
    private final Map<String, FileChannel> held = new HashMap<>();

    public RunLocks(RunFolder<?> folder) {
        this.folder = folder;
    }

    public synchronized boolean holds(String id) {
        return held.containsKey(id);
    }

    /** Tells whether the run is now ours, which it is not if another copy holds it. */
    public synchronized boolean take(String id) throws StorageException {
        if (holds(id)) {
            return true;
        }
        try {
            Files.createDirectories(folder.path());
            FileChannel channel = FileChannel.open(lockOf(id), CREATE, WRITE);
            try {
                if (channel.tryLock() != null) {
                    held.put(id, channel);
                }
                return holds(id);
            } catch (OverlappingFileLockException e) {
                return false;
            } finally {
                if (!holds(id)) {
                    channel.close();
                }
            }
        } catch (IOException e) {
            throw new StorageException(Problem.of(Kind.UNWRITABLE, folder.path(), e));
        }
    }

    /** The lock file goes only with its run: two copies could otherwise lock two files of one name. */
    public synchronized void release(String id) throws StorageException {
        FileChannel channel = held.remove(id);
        try (channel) {
            if (channel != null && Files.notExists(folder.fileOf(id))) {
                Files.deleteIfExists(lockOf(id));
            }
        } catch (IOException e) {
            throw new StorageException(Problem.of(Kind.UNWRITABLE, folder.path(), e));
        }
    }

    private Path lockOf(String id) {
        return Disk.beside(folder.fileOf(id), ".lock");
    }
}
