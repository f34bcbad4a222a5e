package snakefx.profile;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import snakefx.common.RefusalException;
import snakefx.content.expedition.Departure;
import snakefx.content.expedition.Feat;
import snakefx.player.ExpeditionBook;
import snakefx.player.ExpeditionScore;
import snakefx.player.Judge;
import snakefx.replay.ExpeditionLog;
import snakefx.replay.ExpeditionRecording;
import snakefx.replay.Replay;
import snakefx.storage.DataFolder;
import snakefx.storage.RunFolder;
import snakefx.storage.file.StorageException;

/**
 * Brings each expedition safely from play into its book. A run is a draft until its score and its replay are on the
 * disk. Every public method returns at once.
 */
public final class ExpeditionRepository {
    private final Drafts<ExpeditionLog> drafts;
    private final Store<ExpeditionBook> book;
    private final RunFolder<List<Replay>> replays;
    private final Records records;
    private final IoThreads io;
    private final Clock clock;

    ExpeditionRepository(DataFolder folder, Drafts<ExpeditionLog> drafts, Records records, IoThreads io, Clock clock) {
        this.drafts = drafts;
        this.records = records;
        this.io = io;
        this.clock = clock;
        book = new Store<>(folder.expeditions(), io, io.problems());
        replays = folder.expeditionReplays();
    }

    public Store<ExpeditionBook> book() {
        return book;
    }

    /** Finds the run that waits to be continued, without playing it through. */
    public CompletableFuture<Optional<ExpeditionLog>> waiting() {
        return latestWaiting().thenApply(found -> found.map(Drafts.Kept::value));
    }

    /** Goes on with the run that waits, if there is one. */
    public CompletableFuture<Optional<ExpeditionPlay>> resume() {
        return latestWaiting()
                .thenCompose(found -> io.ask(
                        () -> found.isEmpty() ? Optional.empty() : Optional.of(open(found.get())), Optional.empty()));
    }

    /** Begins a run. One that waits is given up, and enters the book as it stands. */
    public CompletableFuture<ExpeditionPlay> begin(Departure departure) {
        return resume().thenApply(waiting -> {
            waiting.ifPresent(ExpeditionPlay::enter);
            return new ExpeditionPlay(new ExpeditionRecording(departure), drafts.begin(), this);
        });
    }

    public CompletableFuture<Optional<List<Replay>>> replayOf(ExpeditionScore run) {
        return io.ask(() -> Optional.of(replays.read(run.id())), Optional.empty());
    }

    /** Starts to read the book, and to enter the runs that a crash kept out of it. */
    void load() {
        book.load();
        io.execute(() -> drafts.list().join().stream()
                .filter(draft -> draft.value().isOver())
                .forEach(draft -> io.attempt(() -> open(draft).enter())));
    }

    void saveDrafts() {
        drafts.saveAtOnce();
    }

    /** Enters a run, unless it has no step. */
    ExpeditionScore enter(ExpeditionRecording recording, Drafts<ExpeditionLog>.Draft draft) {
        ExpeditionScore score = ExpeditionScore.of(recording, clock.instant());
        List<Replay> rooms = recording.replays();
        Map<String, Integer> counted = Feat.countsOf(recording.run());
        if (!rooms.isEmpty()) {
            book.change(old -> old.entered(score, counted));
        }
        io.run(() -> {
            if (!rooms.isEmpty()) {
                replays.write(score.id(), rooms);
            }
            records.grant(Judge.expeditions(book.value()));
            if (book.save() && records.awards().save()) {
                draft.drop();
                saveDrafts();
            }
        });
        return score;
    }

    private CompletableFuture<Optional<Drafts.Kept<ExpeditionLog>>> latestWaiting() {
        return drafts.list()
                .thenApply(all ->
                        all.stream().filter(draft -> !draft.value().isOver()).findFirst());
    }

    private ExpeditionPlay open(Drafts.Kept<ExpeditionLog> draft) throws StorageException {
        try {
            return new ExpeditionPlay(ExpeditionRecording.of(draft.value()), drafts.resume(Optional.of(draft)), this);
        } catch (RefusalException unplayable) {
            throw drafts.setAside(draft);
        }
    }
}
