package snakefx.ui.screen.life;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.nio.IntBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import snakefx.common.DaemonThreads;
import snakefx.life.Pattern;
import snakefx.life.PatternEditor;
import snakefx.life.Rule;
import snakefx.life.TileUniverse;
import snakefx.profile.Store;
import snakefx.storage.file.StorageException;
import snakefx.ui.screen.BackgroundTasks;

/**
 * Owns the pattern editor on a thread of its own, so that no pattern can stall the window. Requests are carried out in
 * order, and the answers come back on the JavaFX thread.
 */
final class LifeWorker {
    /** The time after which a run of generations stops, so that a picture and waiting edits get their turn. */
    private static final long SLICE = MILLISECONDS.toNanos(14);

    /** The most cells in a pattern that is reported as it runs. Copying a large one in every frame would slow it. */
    private static final int LARGEST_REPORTED = 100;

    /**
     * A picture of the universe at one moment, with its figures. The pixels stay valid until the next picture is asked
     * for.
     */
    record Picture(Viewport view, IntBuffer pixels, long generation, long population, Rule rule) {}

    /** A piece of work that uses the editor. */
    interface Request<T> {
        T apply(PatternEditor editor) throws StorageException;
    }

    private final ExecutorService thread = DaemonThreads.executor("snakefx-life");
    private final PatternEditor editor = new PatternEditor();
    private final LifeRasterizer rasterizer = new LifeRasterizer();
    private final Store<PatternEditor.State> stored;
    private final BackgroundTasks tasks;
    private final Consumer<Throwable> onFailure;
    private final Consumer<Pattern> onRun;

    /**
     * Creates a worker that starts with the board of the last visit. {@code onRun} is called on the worker's thread.
     */
    LifeWorker(
            Store<PatternEditor.State> stored,
            BackgroundTasks tasks,
            Consumer<Throwable> onFailure,
            Consumer<Pattern> onRun) {
        this.stored = stored;
        this.tasks = tasks;
        this.onFailure = onFailure;
        this.onRun = onRun;
        stored.load();
        CompletableFuture<PatternEditor.State> found = stored.whenSettled();
        thread.execute(() -> editor.restore(found.join()));
    }

    /** Carries out a request, which may change the board too. Once the worker is closed, answers are dropped. */
    <T> void ask(Request<T> request, Consumer<T> answer) {
        tasks.runOn(
                thread,
                () -> request.apply(editor),
                result -> {
                    if (!thread.isShutdown()) {
                        answer.accept(result);
                    }
                },
                onFailure);
    }

    void edit(Consumer<PatternEditor> change) {
        ask(
                it -> {
                    change.accept(it);
                    return it;
                },
                done -> {});
    }

    /** Runs as many of {@code generations} as fit into a slice of time, and at least one. */
    void run(long generations) {
        edit(it -> {
            if (it.universe().population() <= LARGEST_REPORTED) {
                onRun.accept(it.universe().snapshot());
            }
            long started = System.nanoTime();
            long done = 0;
            do {
                it.universe().advance(1);
            } while (++done < generations && System.nanoTime() - started < SLICE);
        });
    }

    void paint(Viewport view, LifeRasterizer.Colours colours, Consumer<Picture> answer) {
        ask(
                it -> {
                    TileUniverse universe = it.universe();
                    IntBuffer pixels = IntBuffer.wrap(rasterizer.paint(universe, view, colours));
                    return new Picture(view, pixels, universe.generation(), universe.population(), universe.rule());
                },
                answer);
    }

    /** Stores the board for the next visit, and ends the thread. */
    void close() {
        stored.replaceWhenReady(CompletableFuture.supplyAsync(editor::state, thread));
        thread.shutdown();
    }
}
