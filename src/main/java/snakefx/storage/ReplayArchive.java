package snakefx.storage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.replay.Replay;
import snakefx.storage.file.StorageException;

/**
 * The replays in {@code replays/}: those of the runs in the score tables, and of the latest runs. Only the I/O thread
 * may use the archive.
 */
public final class ReplayArchive {
    private final RunFolder<Replay> folder;
    private final Map<String, Replay> unwritten = new HashMap<>();

    public ReplayArchive(RunFolder<Replay> folder) {
        this.folder = folder;
    }

    public Optional<Replay> find(String id) throws StorageException {
        if (unwritten.containsKey(id) || Files.notExists(folder.fileOf(id))) {
            return Optional.ofNullable(unwritten.get(id));
        }
        return Optional.of(folder.read(id));
    }

    /** Stores a replay. If it cannot be written, it is tried again with the next replay. */
    public void put(String id, Replay replay) throws StorageException {
        unwritten.put(id, replay);
        writeOutstanding();
    }

    public void writeOutstanding() throws StorageException {
        for (var entry : Map.copyOf(unwritten).entrySet()) {
            folder.write(entry.getKey(), entry.getValue());
            unwritten.remove(entry.getKey());
        }
    }

    /**
     * Deletes the replays of those {@code candidates} that the book has no use for. Only a run that was in the book is
     * a candidate, so a file that the game did not write is never deleted.
     */
    public void prune(List<Score> candidates, ScoreBook book) throws StorageException {
        Set<String> unused = new HashSet<>(folder.ids());
        unused.retainAll(new HashSet<>(candidates.stream().map(Score::id).toList()));
        book.latest(ScoreBook.RECENT_RUNS).forEach(run -> unused.remove(run.id()));
        book.categories().stream()
                .flatMap(category -> book.ranking(category).stream().limit(ScoreBook.TABLE_SIZE))
                .forEach(run -> unused.remove(run.id()));
        for (String id : unused) {
            folder.delete(id);
        }
    }

    public Path path() {
        return folder.path();
    }
}
