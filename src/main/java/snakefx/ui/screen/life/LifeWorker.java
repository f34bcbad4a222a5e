package snakefx.ui.screen.life;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.math.BigInteger;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import javafx.application.Platform;
import snakefx.common.DaemonThreads;
import snakefx.life.Pattern;
import snakefx.life.PatternEditor;
import snakefx.life.Piece;
import snakefx.life.Repetition;
import snakefx.life.Rule;
import snakefx.profile.Drafts;
import snakefx.profile.LifeBoards;
import snakefx.storage.file.StorageException;
import snakefx.ui.screen.base.BackgroundTasks;

/**
 * Owns the pattern editor on a thread of its own, so that no pattern can stall the window. Requests are carried out in
 * order, and the answers come back on the JavaFX thread. Between requests the pattern runs on towards its target.
 */
final class LifeWorker {
    /** A run goes on for at least this long before a picture and waiting edits get their turn. */
    private static final long SLICE = MILLISECONDS.toNanos(14);

    /** Painting takes time from a jump, so its progress is shown only this often. */
    private static final long BETWEEN_PICTURES_OF_A_JUMP = MILLISECONDS.toNanos(250);

    /**
     * A picture of the universe at one moment, with its figures. The pixels stay valid until the next picture is asked
     * for.
     *
     * @param isBehind whether the pattern has yet to reach its target
     */
    record Picture(
            Viewport view,
            IntBuffer pixels,
            long generation,
            BigInteger population,
            Rule rule,
            Optional<Repetition> repetition,
            boolean isBehind) {}

    /** A piece of work that uses the editor. */
    interface Request<T> {
        T apply(PatternEditor editor) throws StorageException;
    }

    /** Hears from the worker on the JavaFX thread. */
    interface Listener {
        void onEdit();

        /** Called when a board has been replaced, and is now among the earlier ones. */
        void onSetAside();

        void onFailure(Throwable failure, boolean wasRunning);
    }

    private final ExecutorService thread = DaemonThreads.executor("snakefx-life");
    private final AtomicInteger waiting = new AtomicInteger();
    private final PatternEditor editor = new PatternEditor(this::setAside);
    private final LifeRasterizer rasterizer = new LifeRasterizer();
    private final RepetitionWatch repetitions = new RepetitionWatch();
    private final LifeBoards boards;
    private final BackgroundTasks tasks;
    private final Listener listener;
    private final Consumer<Pattern> onRun;
    private long paintNanos;

    /**
     * Creates a worker that starts with the board of the last visit. {@code onRun} is called on the worker's thread.
     */
    LifeWorker(LifeBoards boards, BackgroundTasks tasks, Listener listener, Consumer<Pattern> onRun) {
        this.boards = boards;
        this.tasks = tasks;
        this.listener = listener;
        this.onRun = onRun;
        execute(() -> editor.restore(boards.awaitFirst()));
    }

    /** Carries out a request that leaves the board as it is. Once the worker is closed, answers are dropped. */
    <T> void ask(Request<T> request, Consumer<T> answer) {
        submit(request, answer, false);
    }

    /** Carries out a request that may change the board. */
    <T> void edit(Request<T> request, Consumer<T> answer) {
        ask(request, answer);
        execute(this::keep);
        listener.onEdit();
    }

    void edit(Consumer<PatternEditor> change) {
        edit(
                it -> {
                    change.accept(it);
                    return it;
                },
                done -> {});
    }

    /** Chooses the generation to run to, and runs for a slice of time if that is not reached sooner. */
    void runTo(ToLongFunction<PatternEditor> target) {
        submit(
                it -> {
                    it.setTarget(target.applyAsLong(it));
                    if (it.target() > it.generation()) {
                        onRun.accept(it.board());
                    }
                    // A pattern that is slow to paint still gets most of the time for running.
                    return work(Math.max(SLICE, 2 * paintNanos), Long.MAX_VALUE);
                },
                done -> {},
                true);
    }

    /**
     * Makes a picture, and then runs on. If the picture is behind, {@code onProgress} is called when another is due.
     */
    void paint(
            Viewport view,
            Optional<Piece> held,
            LifeColours colours,
            boolean isRunning,
            Consumer<Picture> answer,
            Runnable onProgress) {
        ask(
                it -> {
                    long started = System.nanoTime();
                    Pattern board = it.board();
                    boolean isBehind = board.generation() < it.target();
                    IntBuffer pixels = IntBuffer.wrap(rasterizer.paint(board, held, view, colours));
                    paintNanos = System.nanoTime() - started;
                    return new Picture(
                            view,
                            pixels,
                            board.generation(),
                            board.cells().population(),
                            board.rule(),
                            repetitions.check(it, isRunning || isBehind),
                            isBehind);
                },
                answer);
        submit(
                it -> work(0, BETWEEN_PICTURES_OF_A_JUMP),
                hasRun -> {
                    if (hasRun) {
                        onProgress.run();
                    }
                },
                true);
    }

    /** Starts to read the earlier boards, once every edit so far has been kept. */
    CompletableFuture<List<Drafts.Kept<PatternEditor.State>>> earlierBoards() {
        return CompletableFuture.completedFuture(boards).thenComposeAsync(LifeBoards::earlier, this::execute);
    }

    void reopen(Drafts.Kept<PatternEditor.State> earlier) {
        edit(it -> {
            it.reopen(earlier.value());
            boards.resume(earlier);
        });
    }

    void close() {
        if (!thread.isShutdown()) {
            boards.closeAfter(CompletableFuture.runAsync(this::keep, this::execute));
            thread.shutdown();
        }
    }

    /**
     * Runs towards the target until a request waits, within two limits of time. Returns whether there was anything to
     * do.
     */
    private boolean work(long leastNanos, long mostNanos) {
        boolean isBehind = editor.generation() < editor.target();
        long started = System.nanoTime();
        editor.work(() -> System.nanoTime() - started >= (waiting.get() > 0 ? leastNanos : mostNanos));
        return isBehind;
    }

    private void keep() {
        boards.keep(editor.state());
    }

    private void setAside(PatternEditor.State replaced) {
        if (boards.setAside(replaced)) {
            Platform.runLater(listener::onSetAside);
        }
    }

    private <T> void submit(Request<T> request, Consumer<T> answer, boolean runs) {
        tasks.runOn(
                this::execute,
                () -> request.apply(editor),
                result -> {
                    if (!thread.isShutdown()) {
                        answer.accept(result);
                    }
                },
                failure -> listener.onFailure(failure, runs));
    }

    private void execute(Runnable request) {
        waiting.incrementAndGet();
        thread.execute(() -> {
            waiting.decrementAndGet();
            request.run();
        });
    }
}
