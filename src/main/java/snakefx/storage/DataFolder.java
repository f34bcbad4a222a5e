package snakefx.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import snakefx.life.PatternEditor;
import snakefx.player.Awards;
import snakefx.player.Campaign;
import snakefx.player.ExpeditionBook;
import snakefx.player.PuzzleProgress;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.player.Settings;
import snakefx.replay.Replay;
import snakefx.storage.file.Disk;
import snakefx.storage.file.LockFile;
import snakefx.storage.format.AwardsFormat;
import snakefx.storage.format.CampaignFormat;
import snakefx.storage.format.ExpeditionBookFormat;
import snakefx.storage.format.Format;
import snakefx.storage.format.LifeFormat;
import snakefx.storage.format.PlayedMatch;
import snakefx.storage.format.PuzzlesFormat;
import snakefx.storage.format.ReplayFormat;
import snakefx.storage.format.RoundsFormat;
import snakefx.storage.format.ScoresFormat;
import snakefx.storage.format.SettingsFormat;
import snakefx.storage.format.UnfinishedRun;

/** The folder that holds the player's files. Nothing is created until something is saved. */
public final class DataFolder {
    private static final String NAME = "snakefx";
    private static final String DRAFTS = "drafts";

    /** The names of the temporary files and the locks that a save leaves behind if the process is killed. */
    private static final Pattern LEFTOVER =
            Pattern.compile("(scores|settings|campaign|puzzles|collection|expeditions|friends|life|" + RunFolder.ID
                    + ")\\.json(\\..*)?\\.(tmp|lock)|levels\\.lock|.*\\.snakefx-\\p{XDigit}+\\.tmp");

    private final Path root;
    private final Disk disk;

    public DataFolder(Path root) {
        this(root, new Disk());
    }

    public DataFolder(Path root, Disk disk) {
        this.root = root;
        this.disk = disk;
    }

    /** Returns the default data folder for this user and this operating system. */
    public static DataFolder standard() {
        return locate(System.getenv(), System.getProperty("os.name"), Path.of(System.getProperty("user.home")));
    }

    static DataFolder locate(Map<String, String> environment, String system, Path accountHome) {
        Path home = variable(environment, "HOME").orElse(accountHome);
        Path shared;
        if (system.startsWith("Windows")) {
            shared = variable(environment, "APPDATA").orElse(accountHome.resolve("AppData/Roaming"));
        } else if (system.startsWith("Mac")) {
            shared = home.resolve("Library/Application Support");
        } else {
            shared = variable(environment, "XDG_DATA_HOME")
                    .filter(Path::isAbsolute)
                    .orElse(home.resolve(".local/share"));
        }
        return new DataFolder(variable(environment, "SNAKEFX_DATA_DIR").orElse(shared.resolve(NAME)));
    }

    public Path root() {
        return root;
    }

    public JsonFile<ScoreBook> scores() {
        return new JsonFile<>(root.resolve("scores.json"), new ScoresFormat(), ScoreBook.EMPTY, disk);
    }

    public JsonFile<ScoreBook> friends() {
        return new JsonFile<>(root.resolve("friends.json"), new ScoresFormat(), ScoreBook.EMPTY, disk);
    }

    public RunFolder<Replay> friendReplays() {
        return new RunFolder<>(root.resolve("friends"), new ReplayFormat(), disk);
    }

    public JsonFile<Settings> settings() {
        return new JsonFile<>(root.resolve("settings.json"), new SettingsFormat(), Settings.DEFAULTS, disk);
    }

    public JsonFile<Campaign> campaign() {
        return new JsonFile<>(root.resolve("campaign.json"), new CampaignFormat(), Campaign.NEW, disk);
    }

    public JsonFile<PuzzleProgress> puzzles() {
        return new JsonFile<>(root.resolve("puzzles.json"), new PuzzlesFormat(), PuzzleProgress.NEW, disk);
    }

    public JsonFile<Awards> awards() {
        return new JsonFile<>(root.resolve("collection.json"), new AwardsFormat(), Awards.NONE, disk);
    }

    public JsonFile<ExpeditionBook> expeditions() {
        return new JsonFile<>(root.resolve("expeditions.json"), new ExpeditionBookFormat(), ExpeditionBook.EMPTY, disk);
    }

    public RunFolder<List<Replay>> expeditionReplays() {
        return new RunFolder<>(root.resolve("expeditions"), new RoundsFormat(), disk);
    }

    /** Returns the file in which version 1 kept the Life sandbox. It is only read. */
    public JsonFile<PatternEditor.State> life() {
        return new JsonFile<>(root.resolve("life.json"), new LifeFormat(), LifeFormat.FIRST_VISIT, disk);
    }

    /** Returns the path of a run's replay, or empty if no replay is kept. */
    public Optional<Path> replayOf(Score run) {
        return Optional.of(replays().fileOf(run.id())).filter(Files::exists).map(Path::toAbsolutePath);
    }

    public RunFolder<Replay> replays() {
        return new RunFolder<>(root.resolve("replays"), new ReplayFormat(), disk);
    }

    public RunFolder<PlayedMatch> matches() {
        return new RunFolder<>(root.resolve("matches"), new PlayedMatch.Json(), disk);
    }

    public RunFolder<UnfinishedRun> unfinished() {
        return new RunFolder<>(root.resolve("unfinished"), new UnfinishedRun.Json(), disk);
    }

    /** Returns the folder for one kind of work in progress. */
    public <T> RunFolder<T> drafts(String kind, Format<T> format) {
        return new RunFolder<>(root.resolve(DRAFTS).resolve(kind), format, disk);
    }

    public Path levels() {
        return root.resolve("levels");
    }

    public Path packs() {
        return root.resolve("packs");
    }

    /** Deletes the temporary files and the unheld locks that killed saves left. What cannot be deleted stays. */
    public void clearLeftovers() {
        var folders = new ArrayList<>(List.of(
                root,
                replays().path(),
                friendReplays().path(),
                matches().path(),
                expeditionReplays().path(),
                unfinished().path(),
                levels(),
                packs()));
        Stream.ofNullable(root.resolve(DRAFTS).toFile().listFiles())
                .flatMap(Stream::of)
                .forEach(kind -> folders.add(kind.toPath()));
        for (Path folder : folders) {
            String[] names = folder.toFile()
                    .list((parent, name) -> LEFTOVER.matcher(name).matches());
            for (String name : names == null ? new String[0] : names) {
                clearLeftover(folder, name);
            }
        }
    }

    private void clearLeftover(Path folder, String name) {
        try {
            if (name.endsWith(".tmp")) {
                Files.deleteIfExists(folder.resolve(name));
            } else {
                Optional<LockFile> lock = disk.tryLock(folder.resolve(name.replaceFirst("\\.lock$", "")));
                if (lock.isPresent()) {
                    lock.get().close();
                }
            }
        } catch (IOException readOnly) {
            // A save will tell the player of a folder that cannot be written.
            return;
        }
    }

    private static Optional<Path> variable(Map<String, String> environment, String name) {
        return Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
