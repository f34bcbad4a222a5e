package snakefx.common;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Makes threads that do not keep the process alive. */
public final class DaemonThreads {
    private DaemonThreads() {}

    public static Thread create(String name, Runnable work) {
        var thread = new Thread(work, name);
        thread.setDaemon(true);
        return thread;
    }

    /** Returns an executor that runs its tasks in order, on one thread. */
    public static ExecutorService executor(String name) {
        return Executors.newSingleThreadExecutor(work -> create(name, work));
    }
}
