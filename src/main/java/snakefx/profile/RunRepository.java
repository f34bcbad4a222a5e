package snakefx.profile;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import snakefx.content.Daily;
import snakefx.engine.state.Status;
import snakefx.player.Score;
import snakefx.replay.Playback;
import snakefx.replay.Recording;
import snakefx.replay.Replay;
import snakefx.session.Run;
import snakefx.storage.DataFolder;
import snakefx.storage.RunFolder;
import snakefx.storage.RunLocks;
import snakefx.storage.file.Problem;
import snakefx.storage.file.StorageException;
import snakefx.storage.format.UnfinishedRun;

/**
 * Brings each run safely from play into the {@link Records}. A run's
 * file in {@code unfinished/} is its journal. It says that the run is entered only once that is on the disk, so the
 * next start finishes whatever a crash cut short.
 *
 * <p>Every method returns at once. The work is done on the I/O threads, and the player is told of what fails there.
 */
public final class RunRepository {
    private static final int MOST_UNFINISHED = 20;

    /** A run in the journal. Its id is also that of its score. */
    public record Entry(String id, UnfinishedRun run) {
        boolean hasPoints() {
            return run.replay().end().score() > 0;
        }

        /** Tells whether home should stop offering this run, now that another has been played. */
        boolean isOutdoneBy(Entry later) {
            Replay other = later.run.replay();
            boolean hasWonIt = other.end().status() == Status.WON
                    && other.setup().category().equals(run.replay().setup().category());
            return !id.equals(later.id) && (!hasPoints() || hasWonIt);
        }

        Entry entered(boolean isPassedOver) {
            return new Entry(id, new UnfinishedRun(run.replay(), run.saved(), true, isPassedOver));
        }
    }

    /**
     * Ranks the runs that were left, of which the highest are kept. The latest ranks highest, but a run with no points
     * never ranks above one with some.
     */
    private static final Comparator<Entry> RESUME_PRIORITY = Comparator.comparing(Entry::hasPoints)
            .thenComparing(entry -> entry.run().saved());

    private final Records records;
    private final Clock clock;
    private final IoThreads io;
    private final RunFolder<UnfinishedRun> journal;
    private final RunLocks locks;
    private final Path packs;

    /**
     * The runs that have been recovered. If the scores cannot be saved, runs stay in the journal, and this set keeps
     * them from being entered again.
     */
    private final Set<Entry> recovered = new HashSet<>();

    /** The id of the run that {@link #resume} last continued. */
    private String resumedId = "";

    RunRepository(DataFolder folder, Records records, IoThreads io, Clock clock) {
        this.records = records;
        this.clock = clock;
        this.io = io;
        journal = folder.unfinished();
        packs = folder.packs();
        locks = new RunLocks(journal);
    }

    /** Finds the run that home offers to continue. No run may be in play during this call. */
    public CompletableFuture<Optional<Replay>> unfinished() {
        return allUnfinished()
                .thenApply(all -> all.stream()
                        .map(Entry::run)
                        .filter(run -> !run.isPassedOver())
                        .map(UnfinishedRun::replay)
                        .findFirst());
    }

    /** Lists the runs that can be continued. No run may be in play, so the lock on the last resumed one is released. */
    public CompletableFuture<List<Entry>> allUnfinished() {
        return io.ask(
                () -> {
                    locks.release(resumedId);
                    return cleanJournal();
                },
                List.of());
    }

    /** Resumes the run that home offers, or else the latest that can be continued. */
    public CompletableFuture<Optional<Run>> resume() {
        return resume(entry -> true);
    }

    public CompletableFuture<Optional<Run>> resume(String id) {
        return resume(entry -> entry.id().equals(id));
    }

    /** Resumes a run, and locks it so that no other copy of the game can. */
    private CompletableFuture<Optional<Run>> resume(Predicate<Entry> isWanted) {
        return io.ask(
                () -> {
                    locks.release(resumedId);
                    Optional<String> id = cleanJournal().stream()
                            .filter(isWanted)
                            .min(Comparator.comparing(entry -> entry.run().isPassedOver()))
                            .map(Entry::id);
                    if (id.isEmpty() || !locks.take(id.get())) {
                        return Optional.empty();
                    }
                    resumedId = id.get();
                    // The file is read again, because another copy may have played on before the lock was taken.
                    return Optional.of(Run.resumed(resumedId, playThrough(resumedId, journal.read(resumedId))));
                },
                Optional.empty());
    }

    /** Writes a run's journal as the run stands now. */
    void checkpoint(Run run) {
        var unfinished = new UnfinishedRun(run.recording().replay(), clock.instant(), false);
        io.runOnJournalThread(() -> {
            if (locks.take(run.id())) {
                journal.write(run.id(), unfinished);
                io.problems().saved(journal.path());
            }
        });
    }

    /** Enters a run in the score book as it stands, and releases its lock. */
    Score enter(Run run, boolean canBeContinued) {
        Instant now = clock.instant();
        Score score = records.scoreOf(run.id(), run.recording(), now);
        if (run.game().steps() > 0) {
            checkpoint(run);
            var entry = new Entry(run.id(), new UnfinishedRun(run.recording().replay(), now, true));
            records.enter(score, run.recording());
            io.run(() -> {
                io.awaitJournal();
                try {
                    close(entry, canBeContinued);
                } finally {
                    locks.release(entry.id());
                }
            });
            io.run(() -> cleanJournal(other -> other.isOutdoneBy(entry)));
        }
        return score;
    }

    /** Returns the clock that dates the runs. */
    public Clock clock() {
        return clock;
    }

    public LocalDate today() {
        return Daily.today(clock);
    }

    void enterRunsLeftByACrash() {
        io.run(this::cleanJournal);
    }

    /**
     * Writes a run that is marked as entered, or deletes its file. What the run earns together with earlier ones is
     * granted first, and everything is saved, so that the journal is never wrong.
     */
    private void close(Entry entry, boolean keep) throws StorageException {
        if (!records.save() || !locks.holds(entry.id())) {
            return;
        }
        if (keep) {
            journal.write(entry.id(), entry.run());
        } else {
            journal.delete(entry.id());
        }
    }

    private List<Entry> cleanJournal() throws StorageException {
        return cleanJournal(entry -> false);
    }

    /**
     * Enters the runs that a crash left. Of those that no copy of the game holds, it keeps and returns the highest
     * ranked, and marks all but one of them as passed over.
     */
    private List<Entry> cleanJournal(Predicate<Entry> isOutdone) throws StorageException {
        var free = new ArrayList<Entry>();
        var taken = new ArrayList<String>();
        try {
            for (String id : journal.ids()) {
                if (!locks.holds(id) && locks.take(id)) {
                    taken.add(id);
                    io.attempt(() -> recover(id), Optional.<Entry>empty()).ifPresent(free::add);
                }
            }
            free.sort(RESUME_PRIORITY.reversed());
            var kept = new ArrayList<Entry>();
            for (Entry found : free) {
                boolean keep = found.run().replay().end().status() == Status.PLAYING && kept.size() < MOST_UNFINISHED;
                Entry entry = found.entered(found.run().isPassedOver()
                        || isOutdone.test(found)
                        || kept.stream().anyMatch(higher -> !higher.run().isPassedOver()));
                if (keep) {
                    kept.add(entry);
                }
                if (!keep || !entry.equals(found)) {
                    close(entry, keep);
                }
            }
            return kept;
        } finally {
            for (String id : taken) {
                locks.release(id);
            }
        }
    }

    private Optional<Entry> recover(String id) throws StorageException {
        if (Files.notExists(journal.fileOf(id))) {
            return Optional.empty();
        }
        try {
            var entry = new Entry(id, journal.read(id));
            if (!entry.run().entered() && recovered.add(entry)) {
                Recording played = playThrough(id, entry.run());
                records.enter(records.scoreOf(id, played, entry.run().saved()), played);
            }
            return Optional.of(entry);
        } catch (StorageException e) {
            throw e.problem().kind() == Problem.Kind.NOT_A_REPLAY ? journal.setAside(id) : e;
        }
    }

    private Recording playThrough(String id, UnfinishedRun run) throws StorageException {
        Playback playback = Playback.toEnd(
                run.replay().withSetup(PackRepository.recognise(run.replay().setup(), packs)));
        if (!playback.differences().isEmpty()) {
            throw journal.setAside(id);
        }
        return playback.recording();
    }
}
