package snakefx.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.bot.Opponent;
import snakefx.content.Daily;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.look.Skin;
import snakefx.life.format.PatternReader;
import snakefx.player.Achievement;
import snakefx.player.Awards;
import snakefx.player.Reward;
import snakefx.replay.Match;
import snakefx.replay.Recording;
import snakefx.session.Run;
import snakefx.storage.DataFolder;
import snakefx.storage.file.FaultyDisk;
import snakefx.storage.file.Problem;
import snakefx.storage.file.Problem.Kind;
import snakefx.storage.file.StorageException;
import snakefx.storage.format.UnfinishedRun;
import snakefx.testing.AsciiGame;
import snakefx.testing.Matches;
import snakefx.testing.Mazes;
import snakefx.testing.Runs;
import snakefx.testing.Wanderer;

class CollectionTest {
    private static final Path FIXTURES = Path.of("src/test/resources/fixtures");
    private static final Setup TEN_IN_A_ROW = AsciiGame.setup("; goal: 10\n@" + "*".repeat(10) + "\n.");

    private final FaultyDisk disk = new FaultyDisk();
    private final List<Problem> told = new CopyOnWriteArrayList<>();
    private final List<Profile> started = new ArrayList<>();

    @TempDir
    Path root;

    @Test
    void theFixtureOpensWholeAndIsWrittenAsItIs() throws IOException, StorageException {
        Path fixture = FIXTURES.resolve("format-1-collection");
        Awards awards = new DataFolder(fixture).awards().read().value();
        new DataFolder(root).awards().update(none -> awards);

        assertThat(awards)
                .isEqualTo(new Awards(
                        Map.of("fifty-apples", 17, "first-maze", 1, "ten-apples", 10),
                        7,
                        Set.of("first-maze"),
                        Set.of("bee")));
        assertThat(file()).hasSameTextualContentAs(fixture.resolve("collection.json"));
    }

    @Test
    void theFirstStartGrantsWhatTheFirstReleaseStoredAndLeavesItsFilesWhole() throws IOException, StorageException {
        List<Path> old = Stream.of("format-1/scores.json", "format-1/settings.json", "format-1-twists/campaign.json")
                .map(FIXTURES::resolve)
                .toList();
        for (Path file : old) {
            Files.copy(file, root.resolve(file.getFileName()));
        }

        start();

        assertThat(earned()).containsExactly(Achievement.TEN_APPLES, Achievement.FIRST_MAZE);
        assertThat(stored().progress(Achievement.FIFTY_APPLES)).isEqualTo(17);
        assertThat(stored().stars()).isEqualTo(3);
        assertThat(old)
                .allSatisfy(file -> assertThat(root.resolve(file.getFileName())).hasSameBinaryContentAs(file));
        assertThat(told).isEmpty();
    }

    @Test
    void nothingIsWrittenWhenNothingIsNew() throws IOException {
        start().judgeLife(PatternReader.parse("3o!"));
        assertThat(root).isEmptyDirectory();

        Files.copy(FIXTURES.resolve("format-1/scores.json"), root.resolve("scores.json"));
        start();
        disk.writers.clear();
        start();

        assertThat(file()).exists();
        assertThat(disk.writers).isEmpty();
    }

    @Test
    void aRunIsJudgedBeforeTheScoreBookIsSaved() {
        Profile profile = start();
        disk.scoresMayBeWritten = new CompletableFuture<>();

        enter(profile, Wanderer.winning(Mazes.FIRST_STEPS.setup()));
        enter(profile, Wanderer.winning(TEN_IN_A_ROW));

        assertThat(profile.awards().value().unannounced())
                .contains(new Reward.Badge(Achievement.TEN_APPLES), new Reward.Badge(Achievement.FIRST_MAZE));
    }

    @Test
    void aRunIsJudgedTogetherWithEarlierOnes() throws StorageException {
        Profile profile = start();
        LocalDate today = profile.runs().today();
        for (int ago : List.of(2, 1)) {
            profile.scores()
                    .change(book -> book.with(Runs.run(
                            "daily" + ago, Daily.setup(today.minusDays(ago)).category(), 1, 1)));
        }

        enter(profile, Wanderer.winning(TEN_IN_A_ROW.onDay(today)));

        assertThat(earned()).contains(Achievement.THREE_DAYS);
    }

    @Test
    void aRunThatACrashKeptOutOfTheBookIsJudgedAtTheNextStart() throws StorageException {
        var run = new UnfinishedRun(Wanderer.winning(TEN_IN_A_ROW).replay(), Runs.NOON, false);
        new DataFolder(root).unfinished().write(UUID.randomUUID().toString(), run);

        start();

        assertThat(earned()).containsExactly(Achievement.TEN_APPLES);
    }

    @Test
    void aRunStaysInItsJournalUntilItsAwardsAreSaved() throws IOException, StorageException {
        Files.createDirectory(file());
        Profile blocked = start();
        enter(blocked, Wanderer.winning(TEN_IN_A_ROW));
        blocked.flush();
        assertThat(root.resolve("unfinished")).isNotEmptyDirectory();
        Files.delete(file());

        start();

        assertThat(root.resolve("unfinished")).isEmptyDirectory();
        assertThat(earned()).containsExactly(Achievement.TEN_APPLES);
    }

    @Test
    void clearingTheScoresTakesNothingBack() throws StorageException {
        Profile profile = start();
        enter(profile, Wanderer.winning(TEN_IN_A_ROW));

        profile.records().clear(List.of(TEN_IN_A_ROW.category()));
        profile.flush();

        assertThat(start().scores().value().runs()).isEmpty();
        assertThat(earned()).containsExactly(Achievement.TEN_APPLES);
    }

    @Test
    void aMatchAndALevelAreJudgedWhenSavedAndAgainFromTheirFiles() throws IOException, StorageException {
        Profile profile = start();
        Setup setup = Setup.of(Mode.MEADOW).withSeed(1).withMatch(MatchSetup.against(List.of(Rival.FRIEND)));
        Match match = Matches.play(setup, List.of(Opponent.EASY, Opponent.EASY));
        profile.levels().add("##\n##").join();
        assertThat(earned()).isEmpty();

        profile.matches().save(UUID.randomUUID(), match);
        profile.levels().add("@.\n..").join();
        assertThat(earned()).containsExactly(Achievement.FRIEND_MATCH, Achievement.OWN_LEVEL);

        Files.delete(file());
        Files.writeString(root.resolve("matches/" + UUID.randomUUID() + ".json"), "{");
        start();
        assertThat(earned()).containsExactly(Achievement.FRIEND_MATCH, Achievement.OWN_LEVEL);
        assertThat(told).isEmpty();
    }

    @Test
    void twoCopiesKeepEachOthersAwards() throws StorageException {
        Profile one = start();
        Profile other = start();

        addGlider(one);
        enter(other, Wanderer.winning(TEN_IN_A_ROW));

        assertThat(earned()).containsExactly(Achievement.TEN_APPLES, Achievement.GLIDER);
    }

    @Test
    void whatThisVersionDoesNotKnowIsKeptThroughEverySave() throws IOException, StorageException {
        Files.writeString(file(), """
                {"format": 1, "stars": 150, "progress": {"moon-walk": 4},
                 "announcedAchievements": ["moon-walk"], "announcedSnakes": ["comet"]}""");
        Profile profile = start();

        addGlider(profile);
        profile.awards().change(old -> old.announced(List.of(new Reward.Snake(Skin.BEE))));

        assertThat(stored())
                .isEqualTo(new Awards(
                        Map.of("moon-walk", 4, "glider", 1), 150, Set.of("moon-walk"), Set.of("comet", "bee")));
        assertThat(told).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"format\": 1, \"stars\": 0, \"progress\": {",
                "{\"format\": 1, \"stars\": 0}",
                "{\"format\": 1, \"stars\": -1, \"progress\": {}}",
                "{\"format\": 1, \"stars\": 0, \"progress\": {\"glider\": true}}"
            })
    void aDamagedFileIsSetAsideAndTheBackupIsUsed(String damage) throws IOException, StorageException {
        Profile profile = start();
        addGlider(profile);
        profile.awards().change(old -> old.announced(old.unannounced()));
        profile.flush();
        Files.writeString(file(), damage);

        start();

        assertThat(earned()).containsExactly(Achievement.GLIDER);
        assertThat(told).containsExactly(new Problem(Kind.RESTORED, file(), "collection.json.damaged-1"));
    }

    @Test
    void aFileFromANewerVersionIsLeftUntouched() throws IOException {
        Files.writeString(file(), "{\"format\": 2}");

        addGlider(start());

        assertThat(file()).hasContent("{\"format\": 2}");
        assertThat(told).extracting(Problem::kind).containsExactly(Kind.NEWER);
    }

    @Test
    void theNextStartClearsWhatAKilledSaveLeft() throws IOException {
        Files.createFile(root.resolve("collection.json.tmp"));
        Files.createFile(root.resolve("collection.json.lock"));

        start();

        assertThat(root).isEmptyDirectory();
    }

    /** A save that is still under way would keep the temporary folder from being deleted. */
    @AfterEach
    void finishSaves() {
        disk.scoresMayBeWritten.complete(null);
        started.forEach(Profile::flush);
    }

    private Profile start() {
        var profile = new Profile(new DataFolder(root, disk), Clock.fixed(Runs.NOON, ZoneOffset.UTC));
        started.add(profile);
        profile.problems().listen(told::add);
        profile.loadProgress();
        profile.flush();
        return profile;
    }

    private static void enter(Profile profile, Recording played) {
        new ScoredPlay(Run.resumed(UUID.randomUUID().toString(), played), profile.runs()).leave();
    }

    private static void addGlider(Profile profile) {
        profile.judgeLife(PatternReader.parse("bo$2bo$3o!"));
        profile.flush();
    }

    private Path file() {
        return root.resolve("collection.json");
    }

    private Awards stored() throws StorageException {
        finishSaves();
        return new DataFolder(root).awards().read().value();
    }

    private List<Achievement> earned() throws StorageException {
        return Stream.of(Achievement.values()).filter(stored()::has).toList();
    }
}
