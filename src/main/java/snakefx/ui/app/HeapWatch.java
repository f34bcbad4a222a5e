package snakefx.ui.app;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Asks for a full collection whenever the heap has grown by a quarter. JDK 17's serial collector makes one by itself
 * when the heap grows. That of JDK 25 waits until the heap is at its maximum, so the window would take gigabytes.
 */
final class HeapWatch {
    private final LongSupplier heapSize;
    private final Runnable collect;
    private long collectedSize;

    HeapWatch(LongSupplier heapSize, Runnable collect) {
        this.heapSize = heapSize;
        this.collect = collect;
        collectedSize = heapSize.getAsLong();
    }

    /** Starts to watch if the package's options ask for it. Other collectors than the package's need no help. */
    static void start() {
        if (Boolean.getBoolean("snakefx.watchHeap") && Runtime.version().feature() > 17) {
            new HeapWatch(Runtime.getRuntime()::totalMemory, System::gc).checkEverySecond();
        }
    }

    void check() {
        if (heapSize.getAsLong() > collectedSize + collectedSize / 4) {
            collect.run();
            collectedSize = heapSize.getAsLong();
        }
    }

    private void checkEverySecond() {
        check();
        CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run).execute(this::checkEverySecond);
    }
}
