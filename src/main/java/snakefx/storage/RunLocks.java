package snakefx.storage;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import snakefx.storage.file.LockFile;
import snakefx.storage.file.Problem;
import snakefx.storage.file.StorageException;

/** The unfinished runs that this copy of the game holds, so that no other copy offers or enters them. */
public final class RunLocks {
    private final RunFolder<?> folder;
    private final Map<String, LockFile> held = new HashMap<>();

    public RunLocks(RunFolder<?> folder) {
        this.folder = folder;
    }

    public synchronized boolean holds(String id) {
        return held.containsKey(id);
    }

    /**
     * Tries to lock a run, and returns whether this copy of the game now holds it. That fails if another copy holds the
     * run.
     */
    public synchronized boolean take(String id) throws StorageException {
        try {
            if (!holds(id)) {
                folder.disk().tryLock(folder.fileOf(id)).ifPresent(lock -> held.put(id, lock));
            }
            return holds(id);
        } catch (IOException e) {
            throw new StorageException(Problem.of(Problem.Kind.UNWRITABLE, folder.path(), e));
        }
    }

    public synchronized void release(String id) throws StorageException {
        try {
            LockFile lock = held.remove(id);
            if (lock != null) {
                lock.close();
            }
        } catch (IOException e) {
            throw new StorageException(Problem.of(Problem.Kind.UNWRITABLE, folder.path(), e));
        }
    }
}
