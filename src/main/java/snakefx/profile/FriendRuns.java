package snakefx.profile;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Clock;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import snakefx.content.Category;
import snakefx.content.Daily;
import snakefx.content.PuzzleGame;
import snakefx.content.Setup;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.replay.Challenge;
import snakefx.replay.Playback;
import snakefx.replay.Replay;
import snakefx.storage.DataFolder;
import snakefx.storage.RunFolder;
import snakefx.storage.file.StorageException;

/**
 * The runs that friends have sent. They have a book of their own, so they count for nothing that the player earns.
 * Every public method returns at once.
 */
public final class FriendRuns {
    /** A daily challenge is known by its seed for this many days. */
    private static final int DAYS_BACK = 60;

    private final Store<ScoreBook> book;
    private final Store<ScoreBook> own;
    private final RunFolder<Replay> replays;
    private final IoThreads io;

    FriendRuns(DataFolder folder, Store<ScoreBook> own, IoThreads io) {
        this.own = own;
        this.io = io;
        book = new Store<>(folder.friends(), io, io.problems());
        replays = folder.friendReplays();
    }

    public Store<ScoreBook> book() {
        return book;
    }

    /**
     * Keeps the runs of some challenges, but none without points, none of the player's own, and none twice. Then it
     * tells how many are new, on another thread.
     */
    public void keep(List<Challenge> challenges, Clock clock, IntConsumer onKept) {
        io.run(() -> {
            Set<String> known =
                    book.value().runs().stream().map(Score::id).collect(Collectors.toCollection(HashSet::new));
            var added = new ArrayList<Score>();
            for (Challenge challenge : challenges) {
                Optional<Score> score = scoreIfNew(challenge, known, clock).filter(it -> it.points() > 0 && !isOwn(it));
                if (score.isPresent()) {
                    replays.write(score.get().id(), challenge.ghost().orElseThrow());
                    added.add(score.get());
                }
            }
            if (!added.isEmpty()) {
                book.change(old -> added.stream().reduce(old, ScoreBook::with, (earlier, later) -> later));
            }
            onKept.accept(added.size());
        });
    }

    public void remove(List<Score> runs) {
        Set<String> ids = runs.stream().map(Score::id).collect(Collectors.toSet());
        if (!ids.isEmpty()) {
            book.change(old -> old.withoutRuns(ids));
        }
        io.run(() -> {
            for (Score run : book.save() ? runs : List.<Score>of()) {
                replays.delete(run.id());
            }
        });
    }

    /** Only the I/O thread may call this. */
    Optional<Replay> replayOf(Score run) throws StorageException {
        return Files.exists(replays.fileOf(run.id())) ? Optional.of(replays.read(run.id())) : Optional.empty();
    }

    private boolean isOwn(Score score) {
        return own.value().runs().stream()
                .anyMatch(run -> run.seed() == score.seed()
                        && run.points() == score.points()
                        && run.millis() == score.millis()
                        && run.category().options().equals(score.category().options()));
    }

    /** Plays a challenge's run through, unless its id is known. A puzzle has no table. */
    private static Optional<Score> scoreIfNew(Challenge challenge, Set<String> known, Clock clock) {
        return challenge
                .sender()
                .map(Challenge.Sender::name)
                .flatMap(name -> challenge
                        .ghost()
                        .filter(run -> !(run.setup().kind() instanceof PuzzleGame) && known.add(idOf(run, name)))
                        .map(run -> Score.of(
                                        idOf(run, name), Playback.toEnd(run).recording(), name, clock.instant())
                                .sharedIn(tableOf(run, Daily.today(clock)))));
    }

    private static String idOf(Replay run, String name) {
        return UUID.nameUUIDFromBytes((name + "\n" + run.end().digest()).getBytes(StandardCharsets.UTF_8))
                .toString();
    }

    private static Category tableOf(Replay run, LocalDate today) {
        Setup game = run.setup().withSeed(run.seed());
        return IntStream.range(0, DAYS_BACK)
                .mapToObj(back -> Daily.datedIfToday(today.minusDays(back), game))
                .filter(dated -> dated.kind().day().isPresent())
                .findFirst()
                .orElse(game)
                .category();
    }
}
