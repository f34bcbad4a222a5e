package snakefx.profile;

import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import snakefx.player.Awards;
import snakefx.player.Judge;
import snakefx.player.ScoreBook;
import snakefx.replay.Match;
import snakefx.storage.RunFolder;
import snakefx.storage.file.StorageException;
import snakefx.storage.format.PlayedMatch;

/** The latest matches, in {@code matches/}. Every method returns at once, and works on the I/O thread. */
public final class MatchRepository {
    private final RunFolder<PlayedMatch> folder;
    private final IoThreads io;
    private final Clock clock;
    private final Consumer<Awards> grant;

    MatchRepository(RunFolder<PlayedMatch> folder, IoThreads io, Clock clock, Consumer<Awards> grant) {
        this.folder = folder;
        this.io = io;
        this.clock = clock;
        this.grant = grant;
    }

    /** Saves a match as it stands, in place of what was saved under this id, and grants what it earns. */
    public void save(UUID id, Match match) {
        grant.accept(Judge.match(match));
        var played = new PlayedMatch(match, clock.instant());
        io.run(() -> {
            folder.write(id.toString(), played);
            if (folder.ids().size() > ScoreBook.RECENT_RUNS) {
                for (var old :
                        newestFirst().stream().skip(ScoreBook.RECENT_RUNS).toList()) {
                    folder.delete(old.getKey());
                }
            }
        });
    }

    /** Lists the stored matches, the newest first. */
    public CompletableFuture<List<PlayedMatch>> latest() {
        return io.ask(() -> newestFirst().stream().map(Map.Entry::getValue).toList(), List.of());
    }

    /** Returns what the stored matches prove. Only the I/O thread may call this. */
    Awards judgeStored() {
        return IoThreads.quietly(folder::ids, List.<String>of()).stream()
                .map(id -> IoThreads.quietly(() -> Judge.match(folder.read(id).match()), Awards.NONE))
                .reduce(Awards.NONE, Awards::raisedTo);
    }

    /**
     * Reads the matches, the newest first. A file that cannot be read is reported and left out, and so is never
     * deleted.
     */
    private List<Map.Entry<String, PlayedMatch>> newestFirst() throws StorageException {
        return folder.ids().stream()
                .flatMap(id -> io.attempt(() -> Stream.of(Map.entry(id, folder.read(id))), Stream.empty()))
                .sorted(Map.Entry.comparingByValue(
                        Comparator.comparing(PlayedMatch::date).reversed()))
                .toList();
    }
}
