package snakefx.profile;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import snakefx.common.DaemonThreads;
import snakefx.storage.file.Problem;
import snakefx.storage.file.StorageException;

/**
 * The two threads that read and write the player's files. One does nearly all of it, in order. The other, the journal
 * thread, only keeps the files of runs and drafts, which must never wait behind a save of the whole score book.
 */
final class IoThreads implements Executor {
    interface Job {
        void run() throws StorageException;
    }

    interface Query<T> {
        T get() throws StorageException;
    }

    private final Executor main = DaemonThreads.executor("snakefx-io");
    private final Executor journal = DaemonThreads.executor("snakefx-journal");
    private final AtomicInteger waiting = new AtomicInteger();
    private final ProblemLog problems;

    IoThreads(ProblemLog problems) {
        this.problems = problems;
    }

    @Override
    public void execute(Runnable task) {
        waiting.incrementAndGet();
        main.execute(() -> {
            waiting.decrementAndGet();
            task.run();
        });
    }

    /** Runs a job on the main I/O thread. The player is told of a problem. */
    void run(Job job) {
        execute(() -> attempt(job));
    }

    /** Runs a job on the journal thread. The player is told of a problem. */
    void runOnJournalThread(Job job) {
        journal.execute(() -> attempt(job));
    }

    /** Answers a query on the journal thread, as {@link #ask} does on the main one. */
    <T> CompletableFuture<T> askOnJournalThread(Query<T> query, T fallback) {
        return CompletableFuture.supplyAsync(() -> attempt(query, fallback), journal);
    }

    ProblemLog problems() {
        return problems;
    }

    /** Waits for every job that has been given to the journal thread. */
    void awaitJournal() {
        CompletableFuture.runAsync(() -> {}, journal).join();
    }

    /**
     * Answers a query on the main I/O thread. The player is told of a problem, and the answer is then {@code fallback}.
     */
    <T> CompletableFuture<T> ask(Query<T> query, T fallback) {
        return CompletableFuture.supplyAsync(() -> attempt(query, fallback), this);
    }

    /** Answers a query on the main I/O thread. A problem fails the future, and is the caller's to report. */
    <T> CompletableFuture<T> call(Query<T> query) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return query.get();
                    } catch (StorageException e) {
                        throw new CompletionException(e);
                    }
                },
                this);
    }

    /** Answers a query as {@link #ask} does, but on the calling thread. */
    <T> T attempt(Query<T> query, T fallback) {
        try {
            return query.get();
        } catch (StorageException e) {
            // A stored file with content from a newer version is skipped without a warning.
            if (e.problem().kind() != Problem.Kind.UNKNOWN_CONTENT) {
                problems.report(e.problem());
            }
            return fallback;
        }
    }

    /** Answers a query as {@link #attempt} does, but tells nobody. It is for files that the player did not ask for. */
    static <T> T quietly(Query<T> query, T fallback) {
        try {
            return query.get();
        } catch (StorageException e) {
            return fallback;
        }
    }

    /** Waits for every task, and for those that they start. */
    void drain() {
        awaitJournal();
        boolean more = true;
        while (more) {
            more = CompletableFuture.supplyAsync(() -> waiting.get() > 0, main).join();
        }
    }

    /** Runs a job on the calling thread. The player is told of a problem. */
    void attempt(Job job) {
        attempt(
                () -> {
                    job.run();
                    return true;
                },
                false);
    }
}
