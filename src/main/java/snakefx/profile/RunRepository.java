package snakefx.profile;

import java.nio.file.Files;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import snakefx.content.Category;
import snakefx.content.Daily;
import snakefx.content.Maze;
import snakefx.engine.state.Status;
import snakefx.player.Campaign;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.player.Settings;
import snakefx.replay.Ending;
import snakefx.replay.Playback;
import snakefx.replay.Recording;
import snakefx.replay.Replay;
import snakefx.session.Run;
import snakefx.storage.DataFolder;
import snakefx.storage.ReplayArchive;
import snakefx.storage.RunFolder;
import snakefx.storage.RunLocks;
import snakefx.storage.file.Problem.Kind;
import snakefx.storage.file.StorageException;
import snakefx.storage.format.UnfinishedRun;

/**
 * Sees each run safely from play into the score book, the campaign and the shelf. A run's file in {@code unfinished/}
 * is its journal: it says that the run is entered only once that is on the disk, so what a crash cut short is done
 * later.
 *
 * <p>Every method returns at once. The work is done on the I/O thread, and the player is told of what fails there.
 */
public final class RunRepository {
    private record Kept(String id, UnfinishedRun run) {}

    private final IoThreads io;
    private final Clock clock;
    private final Store<ScoreBook> scores;
    private final Store<Settings> settings;
    private final Store<Campaign> campaign;
    private final RunFolder<UnfinishedRun> journal;
    private final RunLocks claims;
    private final ReplayArchive shelf;

    /** Where the scores cannot be saved, the journal fills up. This keeps each of its runs from being entered anew. */
    private final Set<Kept> recovered = new HashSet<>();

    RunRepository(
            DataFolder folder,
            IoThreads io,
            Clock clock,
            Store<ScoreBook> scores,
            Store<Settings> settings,
            Store<Campaign> campaign) {
        this.io = io;
        this.clock = clock;
        this.scores = scores;
        this.settings = settings;
        this.campaign = campaign;
        journal = folder.unfinished();
        claims = new RunLocks(journal);
        shelf = new ReplayArchive(folder.replays());
    }

    /** The run that can be continued, if there is one. */
    public CompletableFuture<Optional<Replay>> unfinished() {
        return io.ask(() -> tidy().map(kept -> kept.run().replay()));
    }

    /** Takes that run up, so that no other copy of the game can. */
    public CompletableFuture<Optional<Run>> resume() {
        return io.ask(() -> {
            Optional<String> id = tidy().map(Kept::id);
            if (id.isEmpty() || !claims.take(id.get())) {
                return Optional.empty();
            }
            // Read again, as another copy may have played on between the look and the claim.
            return Optional.of(Run.resumed(id.get(), playThrough(id.get(), journal.read(id.get()))));
        });
    }

    /** Empty where none is kept, or it cannot be read. */
    public CompletableFuture<Optional<Replay>> replayOf(Score run) {
        return io.ask(() -> shelf.find(run.id()));
    }

    /** The replay of a category's best run. */
    public CompletableFuture<Optional<Replay>> bestReplay(Category category) {
        return io.ask(() -> {
            List<Score> ranking = scores.value().ranking(category);
            return ranking.isEmpty()
                    ? Optional.empty()
                    : shelf.find(ranking.get(0).id());
        });
    }

    /** Deletes the runs of some categories, and their replays. */
    public void clear(List<Category> categories) {
        List<Score> runs = categories.stream()
                .flatMap(category -> scores.value().ranking(category).stream())
                .toList();
        categories.forEach(category -> scores.change(book -> book.without(category)));
        io.run(() -> prune(runs));
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    void checkpoint(Run session) {
        writeJournal(session);
    }

    private CompletableFuture<Void> writeJournal(Run session) {
        String id = session.id();
        var run = new UnfinishedRun(session.recording().replay(), clock.instant(), false);
        return io.runAtOnce(() -> {
            if (claims.take(id)) {
                journal.write(id, run);
            }
        });
    }

    /** Enters a run as it stands, and lets go of it. It can be continued if it is {@code kept}. */
    Score enter(Run session, boolean kept) {
        String id = session.id();
        Score score = score(id, session.recording(), clock.instant());
        if (session.game().steps() > 0) {
            var run = new UnfinishedRun(session.recording().replay(), clock.instant(), true);
            CompletableFuture<Void> written = writeJournal(session);
            record(score, run.replay());
            io.run(() -> {
                try {
                    written.join();
                    close(id, run, kept);
                } finally {
                    claims.release(id);
                }
            });
            io.run(this::tidy);
        }
        return score;
    }

    void retry() throws StorageException {
        shelf.writeOutstanding();
    }

    LocalDate today() {
        return Daily.today(clock);
    }

    private Score score(String id, Recording run, Instant date) {
        return Score.of(id, run, settings.value().playerName(), date.truncatedTo(ChronoUnit.SECONDS));
    }

    /** A run with no points is not stored. */
    private void record(Score score, Replay replay) {
        if (score.points() > 0) {
            io.run(() -> shelf.put(score.id(), replay));
            scores.change(book -> book.entered(score));
            io.run(() -> prune(scores.value().runs()));
        }
        if (score.ending().equals(Ending.WON)) {
            Maze.of(replay.setup()).ifPresent(maze -> campaign.change(old -> old.withWin(maze, score.millis())));
        }
    }

    /** Saving first, since what the journal says must be true. */
    private void close(String id, UnfinishedRun run, boolean kept) throws StorageException {
        if (!scores.save() || !campaign.save() || !claims.holds(id)) {
            return;
        }
        if (kept) {
            journal.write(id, new UnfinishedRun(run.replay(), run.saved(), true));
        } else {
            journal.delete(id);
        }
    }

    private void prune(List<Score> candidates) throws StorageException {
        if (scores.save()) {
            shelf.prune(candidates, scores.value());
        }
    }

    /** Enters what a crash left, and keeps the latest of the runs that no copy of the game holds. */
    private Optional<Kept> tidy() throws StorageException {
        var free = new ArrayList<Kept>();
        var taken = new ArrayList<String>();
        try {
            for (String id : journal.ids()) {
                if (!claims.holds(id) && claims.take(id)) {
                    taken.add(id);
                    io.attempt(() -> recover(id)).ifPresent(free::add);
                }
            }
            Optional<Kept> latest = free.stream()
                    .filter(kept -> kept.run().replay().end().status() == Status.PLAYING)
                    .max(Comparator.comparing(kept -> kept.run().saved()));
            for (Kept kept : free) {
                boolean keep = latest.filter(kept::equals).isPresent();
                if (!keep || !kept.run().entered()) {
                    close(kept.id(), kept.run(), keep);
                }
            }
            return latest;
        } finally {
            for (String id : taken) {
                claims.release(id);
            }
        }
    }

    private Optional<Kept> recover(String id) throws StorageException {
        if (Files.notExists(journal.fileOf(id))) {
            return Optional.empty();
        }
        try {
            UnfinishedRun run = journal.read(id);
            var kept = new Kept(id, run);
            if (!run.entered() && recovered.add(kept)) {
                record(score(id, playThrough(id, run), run.saved()), run.replay());
            }
            return Optional.of(kept);
        } catch (StorageException e) {
            throw e.problem().kind() == Kind.NOT_A_REPLAY ? journal.setAside(id) : e;
        }
    }

    private Recording playThrough(String id, UnfinishedRun run) throws StorageException {
        Playback playback = Playback.toEnd(run.replay());
        if (!playback.differences().isEmpty()) {
            throw journal.setAside(id);
        }
        return playback.recording();
    }
}
