package snakefx.profile;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.replay.Playback;
import snakefx.storage.DataFolder;
import snakefx.storage.ReadResult;
import snakefx.storage.RunFolder;
import snakefx.storage.file.LockFile;
import snakefx.storage.file.StorageException;
import snakefx.storage.format.UnfinishedRun;

/** Reads the score book for a command that must write nothing. */
public final class StoredScores {
    private StoredScores() {}

    /** Returns the book as the next start will make it, which is with the runs that a crash kept out of it. */
    public static ReadResult<ScoreBook> read(DataFolder folder) throws StorageException {
        ReadResult<ScoreBook> stored = folder.scores().read();
        RunFolder<UnfinishedRun> journal = folder.unfinished();
        List<Score> missing = journal.ids().stream()
                .filter(id -> !LockFile.isHeld(journal.fileOf(id)))
                .flatMap(id -> unenteredScore(id, folder).stream())
                .filter(score -> score.points() > 0)
                .sorted(Comparator.comparing(Score::date))
                .toList();
        ScoreBook book = stored.value();
        for (Score score : missing) {
            book = book.entered(score);
        }
        return new ReadResult<>(book, stored.warning());
    }

    /** A run that cannot be read is left out. The next start tells the player of it. */
    private static Optional<Score> unenteredScore(String id, DataFolder folder) {
        try {
            UnfinishedRun run = folder.unfinished().read(id);
            if (run.entered()) {
                return Optional.empty();
            }
            Playback played = Playback.toEnd(run.replay());
            String name = folder.settings().read().value().playerName();
            return played.differences().isEmpty()
                    ? Optional.of(Score.of(id, played.recording(), name, run.saved()))
                    : Optional.empty();
        } catch (StorageException unreadable) {
            return Optional.empty();
        }
    }
}
