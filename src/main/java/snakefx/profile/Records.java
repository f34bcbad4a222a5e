package snakefx.profile;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import snakefx.content.Category;
import snakefx.content.Maze;
import snakefx.content.arena.Feats;
import snakefx.player.Awards;
import snakefx.player.Campaign;
import snakefx.player.Judge;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.player.Settings;
import snakefx.replay.Ending;
import snakefx.replay.Recording;
import snakefx.replay.Replay;
import snakefx.storage.DataFolder;
import snakefx.storage.ReplayArchive;
import snakefx.storage.ReplayFiles;
import snakefx.storage.file.StorageException;

/**
 * The stores that care for a finished run: the score book, the replay archive, the campaign and the awards. Every
 * public method returns at once.
 */
public final class Records {
    private final IoThreads io;
    private final Store<Settings> settings;
    private final Store<ScoreBook> scores;
    private final Store<Campaign> campaign;
    private final Store<Awards> awards;
    private final ReplayArchive archive;
    private final FriendRuns friends;

    /** The losses since the last win in each maze, since the game was opened. */
    private final Map<Maze, Integer> losses = new ConcurrentHashMap<>();

    Records(DataFolder folder, Store<Settings> settings, IoThreads io) {
        this.io = io;
        this.settings = settings;
        scores = new Store<>(folder.scores(), io, io.problems());
        campaign = new Store<>(folder.campaign(), io, io.problems());
        awards = new Store<>(folder.awards(), io, io.problems());
        archive = new ReplayArchive(folder.replays());
        friends = new FriendRuns(folder, scores, io);
    }

    public Store<ScoreBook> scores() {
        return scores;
    }

    public Store<Campaign> campaign() {
        return campaign;
    }

    public FriendRuns friends() {
        return friends;
    }

    /** Returns the store of the achievements and the snakes that the player has earned. */
    public Store<Awards> awards() {
        return awards;
    }

    public int lossesInARow(Maze maze) {
        return losses.getOrDefault(maze, 0);
    }

    /** Finds a run's replay, which is empty if none is kept or it cannot be read. */
    public CompletableFuture<Optional<Replay>> replayOf(Score run) {
        return io.ask(
                () -> {
                    Optional<Replay> own = archive.find(run.id());
                    return own.isPresent() ? own : friends.replayOf(run);
                },
                Optional.empty());
    }

    /** Finds the replay of a category's best run. */
    public CompletableFuture<Optional<Replay>> bestReplay(Category category) {
        return io.ask(
                () -> {
                    List<Score> ranking = scores.value().ranking(category);
                    return ranking.isEmpty()
                            ? Optional.empty()
                            : archive.find(ranking.get(0).id());
                },
                Optional.empty());
    }

    /** Writes a run or a match to a file that the player named. The future fails if that cannot be done. */
    public CompletableFuture<Path> export(Path file, List<Replay> rounds) {
        return io.call(() -> {
            ReplayFiles.write(file, rounds);
            return file;
        });
    }

    /** Sets the player's name on a run and for later runs. A blank name keeps the last one. */
    public void rename(Score run, String typed) {
        String name = typed.isBlank() ? settings.value().playerName() : typed.strip();
        scores.change(book -> book.renamed(run, name));
        settings.change(old -> old.withName(name));
    }

    /** Deletes the runs of some categories, friends' too, and their replays. */
    public void clear(List<Category> categories) {
        List<Score> runs = categories.stream()
                .flatMap(category -> scores.value().ranking(category).stream())
                .toList();
        categories.forEach(category -> scores.change(book -> book.without(category)));
        io.run(() -> prune(runs));
        friends.remove(categories.stream()
                .flatMap(category -> friends.book().value().ranking(category).stream())
                .toList());
    }

    Score scoreOf(String id, Recording run, Instant date) {
        return Score.of(id, run, settings.value().playerName(), date);
    }

    /** Hands a run to each store. One with no points can only win a maze. */
    void enter(Score score, Recording run) {
        Replay replay = run.replay();
        Feats.of(run.game(), 0).ifPresent(feats -> grant(Judge.arena(feats, score.points())));
        replay.setup().kind().stop().ifPresent(maze -> enter(maze, score));
        if (score.points() > 0) {
            io.run(() -> archive.put(score.id(), replay));
            scores.change(book -> book.entered(score));
            judge(ScoreBook.of(List.of(score)));
            io.run(() -> prune(scores.value().runs()));
        }
    }

    /**
     * Grants what all the runs earn together, and returns whether every store is on the disk. Only the I/O thread may
     * call this.
     */
    boolean save() {
        judge(scores.value());
        return scores.save() && campaign.save() && awards.save();
    }

    void writeOutstandingReplays() throws StorageException {
        archive.writeOutstanding();
        io.problems().saved(archive.path());
    }

    /** Grants what these scores and the campaign prove. */
    void judge(ScoreBook book) {
        grant(Judge.scores(book).raisedTo(Judge.campaign(campaign.value())));
    }

    /** Adds to the awards. If nothing is new, nothing is written. */
    void grant(Awards proved) {
        Awards known = awards.value();
        if (!known.raisedTo(proved).equals(known)) {
            awards.change(old -> old.raisedTo(proved));
        }
    }

    private void prune(List<Score> candidates) throws StorageException {
        if (scores.save()) {
            archive.prune(candidates, scores.value());
        }
    }

    private void enter(Maze maze, Score run) {
        if (run.isWon()) {
            losses.remove(maze);
            campaign.change(old -> run.category().options().isGentle()
                    ? old.withGentleWin(maze)
                    : old.withWin(maze, run.millis(), run.apples()));
        } else if (!run.ending().equals(Ending.LEFT)) {
            losses.merge(maze, 1, Integer::sum);
        }
    }
}
