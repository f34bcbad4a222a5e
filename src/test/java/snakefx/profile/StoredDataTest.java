package snakefx.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static snakefx.testing.Runs.run;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.content.look.Theme;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.player.Settings;
import snakefx.storage.DataFolder;
import snakefx.storage.file.FaultyDisk;
import snakefx.storage.file.Problem;
import snakefx.storage.file.Problem.Kind;
import snakefx.storage.file.StorageException;
import snakefx.testing.Mazes;
import snakefx.testing.Runs;

class StoredDataTest {
    private final FaultyDisk disk = new FaultyDisk();
    private final List<Problem> told = new CopyOnWriteArrayList<>();

    private final List<Profile> started = new ArrayList<>();

    @TempDir
    Path root;

    private Path file;
    private DataFolder folder;

    @BeforeEach
    void locate() {
        file = root.resolve("scores.json");
        folder = new DataFolder(root, disk);
    }

    @Test
    void missingFilesMeanDefaultsAndAreNotCreatedByReading() {
        Profile profile = start();

        assertThat(profile.scores().value()).isEqualTo(ScoreBook.EMPTY);
        assertThat(profile.settings().value()).isEqualTo(Settings.DEFAULTS);
        assertThat(root).isEmptyDirectory();
        assertThat(told).isEmpty();
    }

    @Test
    void aSaveKeepsTheLastGoodFileAsABackup() throws IOException {
        Profile profile = start();
        add(profile, "a");
        String first = Files.readString(file);

        add(profile, "b");

        assertThat(stored()).containsExactly("a", "b");
        assertThat(root.resolve("scores.json.bak")).hasContent(first);
    }

    @Test
    void twoCopiesKeepEachOthersScores() {
        Profile one = start();
        Profile other = start();

        add(one, "a");
        add(other, "b");
        one.scores().change(book -> book.renamed(run("a", 1), "Ada"));
        one.flush();

        assertThat(start().scores().value().runs())
                .containsExactlyInAnyOrder(run("a", 1).withName("Ada"), run("b", 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"format\": 1, \"runs\": [",
                "[]",
                "null",
                "{\"runs\": []}",
                "{\"format\": 0, \"runs\": []}",
                "{\"format\": 1}",
                "{\"format\": 1, \"runs\": [{}]}",
                "{\"format\": 1, \"runs\": []} and more",
                "\0\0\0\0\0\0\0\0"
            })
    void aDamagedFileIsSetAsideTheBackupIsUsedAndThePlayerIsToldOnce(String damage) throws IOException {
        add(start(), "a", "b");
        Files.writeString(file, damage);

        add(start(), "c");
        start();

        assertThat(stored()).containsExactly("a", "c");
        assertThat(Files.readString(root.resolve("scores.json.damaged-1"))).isEqualTo(damage);
        assertThat(told).containsExactly(new Problem(Kind.RESTORED, file, "scores.json.damaged-1"));
    }

    @Test
    void noDamagedFileIsEverOverwritten() throws IOException {
        Files.writeString(file, "first");
        Files.writeString(root.resolve("scores.json.bak"), "backup");
        start();
        Files.writeString(file, "second");

        add(start(), "a", "b");

        assertThat(root.resolve("scores.json.damaged-1")).hasContent("first");
        assertThat(root.resolve("scores.json.damaged-2")).hasContent("second");
        assertThat(root.resolve("scores.json.bak.damaged-1")).hasContent("backup");
        assertThat(told).extracting(Problem::kind).containsExactly(Kind.STARTED_AFRESH, Kind.STARTED_AFRESH);
    }

    @Test
    void aFileFromANewerVersionIsLeftUntouched() throws IOException {
        String newer = "{\"format\": 4, \"tables\": {}}";
        Files.writeString(file, newer);
        Profile profile = start();

        add(profile, "a");

        assertThat(file).hasContent(newer);
        assertKeptInMemoryOnly(profile, Kind.NEWER);
    }

    @Test
    void aFileOver64MegabytesIsRefusedByName() throws IOException {
        long size = (64L << 20) + 1;
        try (var sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(size);
        }
        Profile profile = start();

        add(profile, "a");

        assertThat(file).hasSize(size);
        assertKeptInMemoryOnly(profile, Kind.TOO_LARGE);
    }

    @Test
    void aFileThatCouldNotBeReadAtStartIsNotOverwrittenWithDefaults() throws IOException {
        add(start(), "old");
        Path away = Files.move(file, root.resolve("away"));
        Files.createDirectory(file);
        Profile profile = start();
        add(profile, "a");
        assertKeptInMemoryOnly(profile, Kind.UNREADABLE);

        Files.delete(file);
        Files.move(away, file);
        add(profile, "b");

        assertThat(stored()).containsExactly("old", "a", "b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"full", "read-only", "held"})
    void aScoreThatCannotBeSavedGoesAlongWithTheNext(String fault) throws StorageException {
        add(start(), "old");
        Profile profile = start();
        disk.full = fault.equals("full");
        disk.readOnly = fault.equals("read-only");
        disk.refusedMoves = fault.equals("held") ? Integer.MAX_VALUE : 0;

        add(profile, "a");
        assertKeptInMemoryOnly(profile, Kind.UNWRITABLE);
        assertThat(folder.scores().read().value().runs()).hasSize(1);

        disk.full = false;
        disk.readOnly = false;
        disk.refusedMoves = 0;
        add(profile, "b");
        assertThat(stored()).containsExactly("old", "a", "b");
        assertThat(profile.scores().state()).isEqualTo(Store.State.SAVED);
    }

    @Test
    void aFileThatAnotherProgramHoldsForAMomentIsSavedWithoutAWord() {
        disk.refusedMoves = 3;

        add(start(), "a");

        assertThat(stored()).containsExactly("a");
        assertThat(told).isEmpty();
    }

    @Test
    void anUnknownFieldAByteOrderMarkAndCrlfReadAsUsual() throws IOException {
        add(start(), "a");
        String edited = Files.readString(file).replace("{", "{\"remark\": [1],").replace("\n", "\r\n");

        Files.writeString(file, "\uFEFF" + edited);

        assertThat(stored()).containsExactly("a");
        assertThat(told).isEmpty();
    }

    @Test
    void twentyThousandRunsAreAllKept() throws StorageException {
        var book = ScoreBook.of(
                IntStream.range(0, 20_000).mapToObj(i -> run("r" + i, i + 1)).toList());
        folder.scores().update(empty -> book);

        add(start(), "one more");

        assertThat(stored()).hasSize(20_001);
    }

    /** This is why the number of stored runs cannot slow the start or play. */
    @Test
    void aChangeShowsBeforeTheDiskIsTouchedAndJoinsWhatIsThenFound() {
        add(start(), "old");
        var waiting = new ArrayList<Runnable>();
        var store = new Store<>(folder.scores(), waiting::add, new ProblemLog());
        store.load();

        store.change(book -> book.with(run("a", 1)));
        assertThat(store.value().runs()).extracting(Score::id).containsExactly("a");
        waiting.forEach(Runnable::run);

        assertThat(store.value().runs()).extracting(Score::id).containsExactly("old", "a");
    }

    @Test
    void runsAndMazesThatThisVersionDoesNotKnowAreKeptThroughEverySave() throws IOException {
        add(start(), "future");
        Files.writeString(
                file, Files.readString(file).replace("\"apples\" :", "\"twists\": [\"comet\"], \"apples\" :"));
        Path campaign =
                Files.writeString(root.resolve("campaign.json"), "{\"format\": 1, \"bestMillis\": {\"moon\": 7}}");
        Profile profile = start();

        add(profile, "a");
        add(start(), "b");
        profile.campaign().change(old -> old.withWin(Mazes.PILLARS, 9, 0));
        profile.flush();

        assertThat(stored()).containsExactly("a", "b");
        assertThat(file).content().contains("\"format\" : 3").containsOnlyOnce("\"comet\"");
        assertThat(campaign).content().contains("\"format\" : 3", "\"moon\" : 7", "\"pillars\" : 9");
        assertThat(profile.campaign().value().won()).containsExactly(Mazes.PILLARS);
        assertThat(told).isEmpty();
    }

    @Test
    void anUnknownThemeIsKeptUntilThePlayerChoosesAnother() throws IOException {
        Path settings = Files.writeString(root.resolve("settings.json"), "{\"format\": 2, \"theme\": \"lava\"}");
        Profile profile = start();

        profile.settings().change(old -> old.withVolume(10));
        profile.flush();
        assertThat(settings).content().contains("\"lava\"");
        profile.settings().change(old -> old.withTheme(Optional.of(Theme.NIGHT)));
        profile.flush();
        assertThat(settings).content().contains("\"night\"").doesNotContain("lava");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows makes a link only with a special privilege.")
    void aSaveGoesToTheFileBehindALinkEvenIfThatDoesNotExistYet(@TempDir Path elsewhere) throws IOException {
        Path target = elsewhere.resolve("synced.json");
        Files.createSymbolicLink(file, target);

        add(start(), "a", "b");

        assertThat(file).isSymbolicLink();
        assertThat(target).content().contains("\"a\"", "\"b\"");
    }

    @Test
    void aFileSystemWithoutLocksIsSavedTo() {
        disk.hasNoLocks = true;

        add(start(), "a");

        assertThat(stored()).containsExactly("a");
        assertThat(told).isEmpty();
    }

    @Test
    void theNextStartClearsWhatAKilledSaveLeftAndNothingElse() throws IOException {
        Path unfinished = Files.createDirectory(root.resolve("unfinished"));
        for (String suffix : List.of(".json.tmp", ".json.lock")) {
            Files.writeString(root.resolve("scores" + suffix), "{");
            Files.createFile(root.resolve("mine" + suffix));
            Files.createFile(unfinished.resolve(UUID.randomUUID() + suffix));
        }

        start();

        assertThat(unfinished).isEmptyDirectory();
        assertThat(root.toFile().list()).containsExactlyInAnyOrder("unfinished", "mine.json.tmp", "mine.json.lock");
    }

    @ParameterizedTest
    @ValueSource(strings = {"+999999999-01-01T00:00:00Z", "+1000000000-12-31T00:00:00Z", "-999999999-01-01T00:00:00Z"})
    void aDateAtTheEndOfTimeIsDamageLikeAnyOther(String date) throws IOException {
        add(start(), "a");
        Files.writeString(file, Files.readString(file).replace(Runs.NOON.toString(), date));

        assertThatThrownBy(() -> folder.scores().read())
                .isInstanceOf(StorageException.class)
                .hasMessageContaining("'date' is not a date");
    }

    @Test
    void atTheEndOnlyWhatIsStillUnsavedIsReportedAsLost() {
        Profile profile = start();
        disk.full = true;

        add(profile, "a");
        assertThat(profile.problems().unsaved())
                .containsExactly(new Problem(Kind.NOT_SAVED, file, "No space left on device"));
        disk.full = false;
        profile.flush();
        assertThat(profile.problems().unsaved()).isEmpty();
    }

    /** A save that is still under way would keep the temporary folder from being deleted. */
    @AfterEach
    void finishSaves() {
        disk.scoresMayBeWritten.complete(null);
        started.forEach(Profile::flush);
    }

    private Profile start() {
        var profile = new Profile(folder, Clock.systemUTC());
        started.add(profile);
        profile.problems().listen(told::add);
        profile.scores().load();
        profile.scores().await();
        return profile;
    }

    private static void add(Profile profile, String... ids) {
        for (String id : ids) {
            profile.scores().change(book -> book.with(run(id, 1)));
            profile.flush();
        }
    }

    private List<String> stored() {
        return start().scores().value().runs().stream().map(Score::id).toList();
    }

    private void assertKeptInMemoryOnly(Profile profile, Kind kind) {
        assertThat(profile.scores().value().runs()).contains(run("a", 1));
        assertThat(profile.scores().state()).isEqualTo(Store.State.FAILED);
        assertThat(told).singleElement().satisfies(problem -> {
            assertThat(problem.kind()).isEqualTo(kind);
            assertThat(problem.file()).isEqualTo(file);
        });
    }
}
