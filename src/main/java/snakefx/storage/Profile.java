package snakefx.storage;

import java.nio.file.Path;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import snakefx.life.Workbench;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.player.Settings;
import snakefx.run.Session;

/** The player's stored data while a game is open. All of it is read and written on one thread, see {@link #flush}. */
public final class Profile {
    private final Executor io = Executors.newSingleThreadExecutor(task -> {
        var thread = new Thread(task, "snakefx-io");
        thread.setDaemon(true);
        return thread;
    });
    private final Set<Problem> told = new HashSet<>();
    private final List<Problem> untold = new ArrayList<>();
    private Consumer<Problem> audience = untold::add;

    private final Path folder;
    private final Clock clock;
    private final Store<Settings> settings;
    private final Store<ScoreBook> scores;
    private final Store<Workbench.State> life;

    /** Starts to read the settings. The scores may be many, so the caller picks the moment to load them. */
    public Profile(DataFolder folder, Clock clock) {
        this.folder = folder.root();
        this.clock = clock;
        settings = new Store<>(folder.settings(), io, this::tell);
        scores = new Store<>(folder.scores(), io, this::tell);
        life = new Store<>(folder.life(), io, this::tell);
        settings.load();
    }

    public Path folder() {
        return folder;
    }

    /** The clock that dates the runs. */
    public Clock clock() {
        return clock;
    }

    public Store<Settings> settings() {
        return settings;
    }

    public Store<ScoreBook> scores() {
        return scores;
    }

    /** The Life sandbox between visits. */
    public Store<Workbench.State> life() {
        return life;
    }

    /** Enters a run as it stands, under the last name used, unless it has no points. */
    public Score enter(Session session) {
        Score score =
                Score.of(session, settings.value().playerName(), clock.instant().truncatedTo(ChronoUnit.SECONDS));
        if (score.points() > 0) {
            scores.change(book -> book.with(score));
        }
        return score;
    }

    /** Names a run and those to come. A blank name keeps the last one. */
    public void rename(Score run, String typed) {
        String name = typed.isBlank() ? settings.value().playerName() : typed.strip();
        scores.change(book -> book.renamed(run, name));
        settings.change(old -> old.withName(name));
    }

    /** Hands over each problem once, those met so far included. The listener may be called on any thread. */
    public synchronized void onProblem(Consumer<Problem> listener) {
        audience = listener;
        untold.forEach(listener);
        untold.clear();
    }

    /** Tries once more what could not be saved, and waits for the disk. */
    public void flush() {
        CompletableFuture.runAsync(() -> List.of(scores, settings, life).forEach(Store::save), io)
                .join();
    }

    private synchronized void tell(Problem problem) {
        if (told.add(problem)) {
            audience.accept(problem);
        }
    }
}
