package snakefx.ui.screen.base;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.concurrent.Task;
import snakefx.common.DaemonThreads;
import snakefx.storage.file.StorageException;
import snakefx.text.Words;

/** Runs work as JavaFX {@link Task}s, and hands each result back on the JavaFX thread. */
public final class BackgroundTasks {
    /** The name of the thread of each task. */
    public static final String THREAD_NAME = "snakefx-task";

    private final Supplier<Words> words;
    private final Notifier notifier;
    private final Set<Task<?>> cancellable = new HashSet<>();

    public BackgroundTasks(Supplier<Words> words, Notifier notifier) {
        this.words = words;
        this.notifier = notifier;
    }

    /** Runs work on a thread of its own. After {@link #cancelAll} it is interrupted, and its result is dropped. */
    public <T> void run(Callable<T> work, Consumer<T> onDone) {
        Task<T> task = taskOf(work);
        cancellable.add(task);
        task.setOnSucceeded(event -> {
            if (cancellable.remove(task)) {
                onDone.accept(task.getValue());
            }
        });
        task.setOnFailed(event -> {
            if (cancellable.remove(task)) {
                report(task.getException());
            }
        });
        DaemonThreads.create(THREAD_NAME, task).start();
    }

    /** Waits for a save, which is never cancelled, so that the player always hears how it went. */
    public <T> void awaitSave(Future<T> save, Consumer<T> onDone) {
        runOn(task -> DaemonThreads.create(THREAD_NAME, task).start(), save::get, onDone, this::report);
    }

    /** Runs work that is never cancelled on a given executor. */
    public <T> void runOn(Executor executor, Callable<T> work, Consumer<T> onDone, Consumer<Throwable> onFailure) {
        Task<T> task = taskOf(work);
        task.setOnSucceeded(event -> onDone.accept(task.getValue()));
        task.setOnFailed(event -> onFailure.accept(task.getException()));
        executor.execute(task);
    }

    public void cancelAll() {
        List.copyOf(cancellable).forEach(Task::cancel);
        cancellable.clear();
    }

    /** Tells the player of a problem with a file. Any other failure is a bug, and is thrown. */
    public void report(Throwable failure) {
        if (failure instanceof StorageException storage) {
            notifier.warn(words.get().format(storage.problem().message()));
        } else if (failure instanceof ExecutionException && failure.getCause() != null) {
            report(failure.getCause());
        } else {
            throw new IllegalStateException("background work failed", failure);
        }
    }

    private static <T> Task<T> taskOf(Callable<T> work) {
        return new Task<>() {
            @Override
            protected T call() throws Exception {
                return work.call();
            }
        };
    }
}
