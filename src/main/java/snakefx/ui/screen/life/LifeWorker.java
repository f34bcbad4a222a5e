package snakefx.ui.screen.life;

import java.nio.IntBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import snakefx.common.DaemonThreads;
import snakefx.life.PatternEditor;
import snakefx.life.Rule;
import snakefx.life.Universe;
import snakefx.profile.Store;

/**
 * The workbench on a thread of its own, so that no pattern can stall the window. Requests are carried out in order, and
 * answers come back on the JavaFX thread.
 */
final class LifeWorker {
    /** A run gives way to a picture, and to waiting edits, after this long. */
    private static final long SLICE = TimeUnit.MILLISECONDS.toNanos(14);

    /** What the screen shows of one moment. The pixels are good until the next picture is asked for. */
    record Picture(Viewport view, IntBuffer pixels, long generation, long population, Rule rule) {}

    private final ExecutorService thread = DaemonThreads.executor("snakefx-life");
    private final PatternEditor bench = new PatternEditor();
    private final LifeRasterizer raster = new LifeRasterizer();
    private final Store<PatternEditor.State> kept;
    private final Consumer<Throwable> failures;

    /** Starts with the board of the last visit. */
    LifeWorker(Store<PatternEditor.State> kept, Consumer<Throwable> failures) {
        this.kept = kept;
        this.failures = failures;
        kept.load();
        CompletableFuture<PatternEditor.State> found = kept.whenSettled();
        thread.execute(() -> bench.restore(found.join()));
    }

    <T> void ask(Function<PatternEditor, T> request, Consumer<T> answer) {
        thread.execute(() -> {
            try {
                T result = request.apply(bench);
                Platform.runLater(() -> answer.accept(result));
            } catch (RuntimeException e) {
                Platform.runLater(() -> failures.accept(e));
            }
        });
    }

    /** Runs as many of {@code generations} as fit into a slice of time, and at least one. */
    void run(long generations) {
        ask(it -> advance(it.universe(), generations), done -> {});
    }

    void picture(Viewport view, LifeRasterizer.Colours colours, Consumer<Picture> answer) {
        ask(
                it -> {
                    Universe universe = it.universe();
                    IntBuffer pixels = IntBuffer.wrap(raster.paint(universe, view, colours));
                    return new Picture(view, pixels, universe.generation(), universe.population(), universe.rule());
                },
                answer);
    }

    /** Keeps the board for the next visit, and ends the thread. */
    void close() {
        kept.replaceWhenReady(CompletableFuture.supplyAsync(bench::state, thread));
        thread.shutdown();
    }

    private static long advance(Universe universe, long generations) {
        long started = System.nanoTime();
        long done = 0;
        do {
            universe.advance(1);
        } while (++done < generations && System.nanoTime() - started < SLICE);
        return done;
    }
}
