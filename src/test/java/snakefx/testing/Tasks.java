package snakefx.testing;

import snakefx.ui.screen.base.BackgroundTasks;

/** Waits for the screens' background work. */
public final class Tasks {
    private Tasks() {}

    public static void awaitAll() {
        var threads = new Thread[Thread.activeCount() + 16];
        for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
            if (threads[i].getName().equals(BackgroundTasks.THREAD_NAME)) {
                try {
                    threads[i].join();
                } catch (InterruptedException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
    }
}
