package snakefx.profile;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import snakefx.storage.file.Problem;
import snakefx.storage.file.StorageException;

/** The one thread that reads and writes files, and the way that its problems reach the player. */
final class IoThreads implements Executor {
    interface Task {
        void run() throws StorageException;
    }

    interface Query<T> {
        Optional<T> get() throws StorageException;
    }

    private final Executor thread = daemon("snakefx-io");
    private final Executor journalThread = daemon("snakefx-journal");
    private final AtomicInteger waiting = new AtomicInteger();
    private final Set<Problem> told = new HashSet<>();
    private final List<Problem> untold = new ArrayList<>();
    private Consumer<Problem> audience = untold::add;

    @Override
    public void execute(Runnable task) {
        waiting.incrementAndGet();
        thread.execute(() -> {
            waiting.decrementAndGet();
            task.run();
        });
    }

    void run(Task task) {
        execute(() -> attempt(() -> {
            task.run();
            return Optional.empty();
        }));
    }

    /** Runs a small write on a second thread, so that it never waits behind a save of the whole score book. */
    CompletableFuture<Void> runAtOnce(Task task) {
        return CompletableFuture.runAsync(
                () -> attempt(() -> {
                    task.run();
                    return Optional.empty();
                }),
                journalThread);
    }

    <T> CompletableFuture<Optional<T>> ask(Query<T> query) {
        return CompletableFuture.supplyAsync(() -> attempt(query), this);
    }

    /** On the calling thread. A problem is told, and gives no answer. */
    <T> Optional<T> attempt(Query<T> query) {
        try {
            return query.get();
        } catch (StorageException e) {
            tell(e.problem());
            return Optional.empty();
        }
    }

    /** Waits for every task, and for those that they start. */
    void drain() {
        runAtOnce(() -> {}).join();
        boolean more = true;
        while (more) {
            more = CompletableFuture.supplyAsync(() -> waiting.get() > 0, thread)
                    .join();
        }
    }

    synchronized void tell(Problem problem) {
        if (told.add(problem)) {
            audience.accept(problem);
        }
    }

    synchronized void onProblem(Consumer<Problem> listener) {
        audience = listener;
        untold.forEach(listener);
        untold.clear();
    }

    private static Executor daemon(String name) {
        return Executors.newSingleThreadExecutor(task -> {
            var worker = new Thread(task, name);
            worker.setDaemon(true);
            return worker;
        });
    }
}
