package snakefx.profile;

import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import snakefx.life.Pattern;
import snakefx.life.PatternEditor;
import snakefx.player.Achievement;
import snakefx.player.Awards;
import snakefx.player.Campaign;
import snakefx.player.Judge;
import snakefx.player.PuzzleProgress;
import snakefx.player.ScoreBook;
import snakefx.player.Settings;
import snakefx.storage.DataFolder;
import snakefx.storage.RunFolder;
import snakefx.storage.file.ErrorLog;
import snakefx.storage.format.EditedLevel;
import snakefx.storage.format.ExpeditionFormat;
import snakefx.storage.format.HeldSeat;
import snakefx.storage.format.LifeFormat;
import snakefx.storage.format.UnsolvedPuzzle;

/**
 * The player's stored data while a game is open. All of it is read and written in the background, on the
 * {@link IoThreads}, and {@link #flush} waits for them.
 */
public final class Profile {
    private static final int MOST_UNSOLVED_PUZZLES = 500;

    private final ProblemLog problems = new ProblemLog();
    private final IoThreads io = new IoThreads(problems);
    private final Path folder;
    private final Clock clock;
    private final Store<Settings> settings;
    private final Records records;

    private final Supplier<LifeBoards> life;

    private final Store<PuzzleProgress> puzzles;

    private final List<Drafts<?>> drafts = new ArrayList<>();
    private final Drafts<UnsolvedPuzzle> unsolvedPuzzles;
    private final Drafts<HeldSeat> seats;
    private final RunRepository runs;
    private final MatchRepository matches;
    private final LevelRepository levels;
    private final PackRepository packs;
    private final ExpeditionRepository expeditions;

    /** Starts to read the settings. The scores may be many, so the caller picks the moment to load them. */
    public Profile(DataFolder folder, Clock clock) {
        this.folder = folder.root();
        this.clock = clock;
        settings = new Store<>(folder.settings(), io, problems);
        records = new Records(folder, settings, io);
        Drafts<PatternEditor.State> boards = drafts(folder.drafts("life", new LifeFormat()), LifeBoards.MOST);
        life = () -> new LifeBoards(boards, folder.life(), io);

        puzzles = new Store<>(folder.puzzles(), io, problems);

        unsolvedPuzzles = drafts(folder.drafts("puzzles", new UnsolvedPuzzle.Json()), MOST_UNSOLVED_PUZZLES);
        seats = drafts(folder.drafts("seats", new HeldSeat.Json()), SeatToken.MOST);
        runs = new RunRepository(folder, records, io, clock);
        matches = new MatchRepository(folder.matches(), io, clock, records::grant);
        levels = new LevelRepository(
                folder.levels(),
                drafts(folder.drafts("levels", new EditedLevel.Json()), Integer.MAX_VALUE),
                io,
                records::grant);
        packs = new PackRepository(folder.packs(), io);
        expeditions = new ExpeditionRepository(
                folder,
                drafts(folder.drafts("expeditions", new ExpeditionFormat()), Integer.MAX_VALUE),
                records,
                io,
                clock);
        settings.load();
        io.execute(folder::clearLeftovers);
    }

    public Path folder() {
        return folder;
    }

    /** Returns the clock that dates the runs. */
    public Clock clock() {
        return clock;
    }

    public Store<Settings> settings() {
        return settings;
    }

    public Store<ScoreBook> scores() {
        return records.scores();
    }

    /** Begins a visit to the Life sandbox. */
    public LifeBoards openLife() {
        return life.get();
    }

    public Store<Campaign> campaign() {
        return records.campaign();
    }

    public Store<PuzzleProgress> puzzles() {
        return puzzles;
    }

    /** Returns the store of the achievements and the snakes that the player has earned. */
    public Store<Awards> awards() {
        return records.awards();
    }

    /** Returns the seats that this computer has had in the games of others. */
    public Drafts<HeldSeat> seats() {
        return seats;
    }

    public MatchRepository matches() {
        return matches;
    }

    public LevelRepository levels() {
        return levels;
    }

    public PackRepository packs() {
        return packs;
    }

    public RunRepository runs() {
        return runs;
    }

    public ExpeditionRepository expeditions() {
        return expeditions;
    }

    public Records records() {
        return records;
    }

    /** Writes an unexpected error to the log, and returns where that is. */
    public Path log(Throwable error) {
        var log = new ErrorLog(folder.resolve("errors.log"));
        Instant now = clock.instant();
        io.run(() -> log.append(error, now));
        return log.file().toAbsolutePath();
    }

    /** Grants what a pattern earns that the player runs in the Life sandbox. Any thread may call this. */
    public void judgeLife(Pattern pattern) {
        records.grant(Judge.life(pattern));
    }

    /**
     * Starts to read the awards, the campaign, the puzzles and the scores, to enter the runs that a crash kept out of
     * them, and to grant what the stored files prove.
     */
    public void loadProgress() {
        awards().load();
        campaign().load();
        puzzles.load();
        scores().load();
        records.friends().book().load();
        runs.enterRunsLeftByACrash();
        expeditions.load();
        io.execute(() -> {
            records.judge(scores().value());
            records.grant(matches.judgeStored());
            records.grant(Judge.puzzles(puzzles.value()));
            if (!awards().value().has(Achievement.OWN_LEVEL)) {
                records.grant(levels.judgeStored());
            }
        });
    }

    public ProblemLog problems() {
        return problems;
    }

    /** Tries once more what could not be saved, and waits for the disk. */
    public void flush() {
        io.execute(() -> List.of(
                        scores(), records.friends().book(), campaign(), puzzles, expeditions.book(), awards(), settings)
                .forEach(Store::save));
        io.run(records::writeOutstandingReplays);
        io.drain();
        drafts.forEach(kind -> kind.save().join());
    }

    Drafts<UnsolvedPuzzle> unsolvedPuzzles() {
        return unsolvedPuzzles;
    }

    private <T> Drafts<T> drafts(RunFolder<T> place, int most) {
        var kind = new Drafts<>(place, most, io, clock);
        drafts.add(kind);
        return kind;
    }
}
