package snakefx.profile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.Direction;
import snakefx.player.Score;
import snakefx.replay.Ending;
import snakefx.replay.Replay;
import snakefx.session.Run;
import snakefx.storage.DataFolder;
import snakefx.storage.file.Disk;
import snakefx.storage.file.FaultyDisk;
import snakefx.storage.file.Problem;
import snakefx.storage.file.Problem.Kind;
import snakefx.storage.file.StorageException;
import snakefx.storage.format.UnfinishedRun;
import snakefx.testing.AsciiGame;
import snakefx.testing.Mazes;
import snakefx.testing.Runs;
import snakefx.testing.Wanderer;

class RunRepositoryTest {
    /** Each step is a point, until the wall. */
    private static final Setup FEAST = AsciiGame.setup("@" + "*".repeat(40) + "#\n*");

    private static final long STEP = 135_000_000;

    private final FaultyDisk disk = new FaultyDisk();
    private final List<Problem> told = new CopyOnWriteArrayList<>();
    private int starts;
    private long now;

    private final List<Profile> started = new ArrayList<>();
    private final List<ScoredPlay> played = new ArrayList<>();

    @TempDir
    Path root;

    @Test
    void aCrashLosesLessThanTwoSecondsAndTheScoreIsEnteredAtTheNextStart() throws IOException {
        Profile dying = start(root.resolve("before"));
        for (int steps = 1; steps < 30; steps += 7) {
            ScoredPlay run = play(new Run(FEAST), dying, steps);
            Profile next = start(crash(dying, root.resolve("after" + steps)));

            Run resumed = next.runs().resume().join().orElseThrow();

            assertThat(run.run().game().millis() - resumed.game().millis()).isBetween(0L, 1999L);
            assertThat(next.scores().await().runs())
                    .extracting(Score::id)
                    .contains(run.run().id());
            run.restart();
            next.flush();
        }
    }

    @Test
    void aWinInTheCampaignThatACrashCutShortIsEnteredAtTheNextStart() throws StorageException {
        Replay won = Wanderer.winning(Mazes.FIRST_STEPS.setup()).replay();
        new DataFolder(root).unfinished().write(UUID.randomUUID().toString(), new UnfinishedRun(won, Runs.NOON, false));

        Profile next = start(root);
        next.runs().unfinished().join();
        next.flush();

        assertThat(new DataFolder(root).campaign().read().value().unlocked(Mazes.WINDFALL))
                .isTrue();
    }

    @Test
    @Timeout(20)
    void finishedRunsReachTheDiskWhileTheScoreBookIsStillBeingSaved() throws Exception {
        Profile dying = start(root.resolve("before"));
        disk.scoresMayBeWritten = new CompletableFuture<>();
        Path journal = Files.createDirectories(root.resolve("after/unfinished"));

        for (int run = 0; run < 12; run++) {
            String name = play(new Run(FEAST), dying, 50).run().id() + ".json";
            Path file = root.resolve("before/unfinished").resolve(name);
            while (Files.notExists(file) || !Files.readString(file).contains("\"dead\"")) {
                Thread.sleep(1);
            }
            Files.copy(file, journal.resolve(name));
        }
        disk.scoresMayBeWritten.complete(null);
        dying.flush();

        var after = new DataFolder(root.resolve("after"));
        assertThat(StoredScores.read(after).value().runs())
                .as("before any start")
                .hasSize(12);
        assertThat(after.scores().path()).doesNotExist();
        Profile next = start(after.root());
        next.loadProgress();
        assertThat(stored(next)).hasSize(12).allMatch(run -> run.points() == 40);
    }

    @Test
    void aRunThatIsStillBeingPlayedIsNotYetAmongTheStoredScores() throws StorageException {
        Profile profile = start(root);
        play(new Run(FEAST), profile, 3);
        profile.flush();

        assertThat(root.resolve("unfinished")).isNotEmptyDirectory();
        assertThat(StoredScores.read(new DataFolder(root)).value().runs()).isEmpty();
    }

    @Test
    void aPauseIsSavedAtOnce() throws IOException {
        Profile dying = start(root.resolve("before"));
        ScoredPlay run = play(new Run(FEAST), dying, 3);

        run.run().session().pause();
        run.update(now);

        Profile next = start(crash(dying, root.resolve("after")));
        assertThat(next.runs().unfinished().join().orElseThrow().end().steps()).isEqualTo(3);
        next.flush();
    }

    @Test
    void continuingUpdatesTheEntryAndTheEndOfTheRunEndsTheOffer() {
        Profile profile = start(root);
        play(new Run(FEAST), profile, 3).leave();

        play(profile.runs().resume().join().orElseThrow(), profile, 50);

        assertThat(stored(profile)).extracting(Score::points, Score::ending).containsExactly(tuple(40, Ending.WALL));
        assertThat(root.resolve("unfinished")).isEmptyDirectory();
        assertThat(disk.writers).containsOnly("snakefx-io", "snakefx-journal");
    }

    @Test
    void aRunThatOneCopyHoldsIsNeitherOfferedToAnotherNorDroppedByIt() {
        Profile one = start(root);
        Profile other = start(root);
        play(new Run(FEAST), one, 3).leave();
        Run held = one.runs().resume().join().orElseThrow();

        assertThat(other.runs().resume().join()).isEmpty();
        play(new Run(FEAST), other, 5).leave();
        other.flush();

        assertThat(root.resolve("unfinished/" + held.id() + ".json")).exists();
        play(held, one, 50);
        assertThat(stored(one)).extracting(Score::points).containsExactlyInAnyOrder(5, 40);
    }

    @Test
    void aRunThatWasTakenUpButNeverShownCanBeTakenUpAgain() {
        Profile profile = start(root);
        play(new Run(FEAST), profile, 3).leave();

        assertThat(profile.runs().resume().join()).isPresent();
        assertThat(profile.runs().resume().join()).isPresent();
        assertThat(profile.runs().unfinished().join()).isPresent();
    }

    @Test
    void onlyTheLatestLeftRunIsOfferedButEachIsEntered() {
        Profile first = start(root);
        play(new Run(FEAST), first, 3).leave();
        first.flush();
        Profile second = start(root);

        play(new Run(FEAST), second, 5).leave();
        play(new Run(FEAST), second, 7).restart();

        assertThat(stored(second)).extracting(Score::points).containsExactly(3, 5, 7);
        assertThat(second.runs().unfinished().join().orElseThrow().end().score())
                .isEqualTo(5);
    }

    @Test
    void theLatest20LeftRunsCanBeContinuedAndHomeOffersOnlyOne() {
        Profile profile = start(root);
        ScoredPlay longRun = play(new Run(FEAST), profile, 7);
        longRun.leave();
        profile.flush();
        play(new Run(FEAST), profile, 1).leave();

        assertThat(profile.runs()
                        .resume(longRun.run().id())
                        .join()
                        .orElseThrow()
                        .game()
                        .steps())
                .isEqualTo(7);

        IntStream.range(0, 20).forEach(any -> play(new Run(FEAST), profile, 1).leave());
        assertThat(profile.runs().allUnfinished().join())
                .hasSize(20)
                .filteredOn(entry -> !entry.run().isPassedOver())
                .hasSize(1);
    }

    @Test
    void aLevelThatWasLeftIsNoLongerOfferedOnceItIsWon() {
        Setup level = AsciiGame.setup("; goal: 1\n>@..*\n.....");
        Profile profile = start(root);
        play(new Run(level), profile, 1).leave();
        assertThat(profile.runs().unfinished().join()).isPresent();

        play(new Run(level), profile, 3);

        assertThat(profile.runs().unfinished().join()).isEmpty();
        assertThat(profile.runs().allUnfinished().join()).hasSize(1);
    }

    @Test
    void aRunWithNoPointsDoesNotReplaceTheOneThatWaits() {
        Profile first = start(root);
        play(new Run(FEAST), first, 3).leave();
        first.flush();
        Profile second = start(root);

        play(new Run(Setup.of(Mode.WRAP).withSeed(1)), second, 1).leave();

        assertThat(second.runs().unfinished().join().orElseThrow().end().score())
                .isEqualTo(3);
    }

    @Test
    void anUnfinishedRunWithAnUnknownTwistIsLeftAlone() throws IOException {
        Profile first = start(root);
        ScoredPlay play = play(new Run(FEAST.withTwists(Set.of(Twists.byId("light")))), first, 3);
        play.leave();
        first.flush();
        Path file = root.resolve("unfinished/" + play.run().id() + ".json");
        String future = Files.readString(file).replace("light", "comet");
        Files.writeString(file, future);

        assertThat(start(root).runs().unfinished().join()).isEmpty();
        assertThat(file).hasContent(future);
        assertThat(told).isEmpty();
    }

    @Test
    void aClearedScoreDoesNotComeBackFromTheUnfinishedRun() {
        Profile profile = start(root);
        play(new Run(FEAST), profile, 3).leave();
        profile.records().clear(List.of(FEAST.category()));
        profile.flush();

        Profile next = start(root);

        assertThat(next.runs().unfinished().join()).isPresent();
        assertThat(stored(next)).isEmpty();
        assertThat(root.resolve("replays")).isEmptyDirectory();
    }

    @Test
    void aFinishedRunWhoseScoreCouldNotBeSavedIsEnteredAtALaterStart() throws IOException {
        Path scores = Files.createDirectory(root.resolve("scores.json"));
        Profile blocked = start(root);
        play(new Run(FEAST), blocked, 50);
        blocked.flush();
        Files.delete(scores);

        Profile next = start(root);

        assertThat(next.runs().unfinished().join()).isEmpty();
        assertThat(stored(next)).extracting(Score::points).containsExactly(40);
    }

    @Test
    void aDamagedUnfinishedRunIsSetAside() throws IOException {
        Path file = Files.createDirectory(root.resolve("unfinished")).resolve(UUID.randomUUID() + ".json");
        Files.writeString(file, "{\"format\": 1, ");

        assertThat(start(root).runs().resume().join()).isEmpty();

        assertThat(Disk.beside(file, ".damaged")).hasContent("{\"format\": 1, ");
        assertThat(told).extracting(Problem::kind).containsExactly(Kind.SET_ASIDE);
    }

    @Test
    void pruningKeepsTheTablesAndTheLatestAndWhatTheGameDidNotWrite() throws IOException {
        Path replays = Files.createDirectory(root.resolve("replays"));
        Path foreign = Files.writeString(replays.resolve(UUID.randomUUID() + ".json"), "a friend's");
        Path notes = Files.writeString(replays.resolve("mine.json"), "mine");
        Profile profile = start(root);
        profile.scores().change(book -> book.with(Runs.run("mine", FEAST.category(), 1, 1)));
        var ids = new ArrayList<String>();

        for (int points = 35; points > 0; points--) {
            ScoredPlay run = play(new Run(FEAST), profile, points);
            ids.add(run.run().id());
            run.restart();
        }
        profile.flush();

        ids.subList(10, 15).clear();
        try (Stream<Path> files = Files.list(replays)) {
            assertThat(files)
                    .containsExactlyInAnyOrderElementsOf(Stream.concat(
                                    ids.stream().map(id -> replays.resolve(id + ".json")), Stream.of(foreign, notes))
                            .toList());
        }
    }

    @Test
    void aReplayThatCannotBeWrittenIsKeptInMemoryAndWrittenLater() {
        Profile profile = start(root);
        disk.full = true;
        play(new Run(FEAST), profile, 50);
        Score run = profile.scores().await().runs().get(0);
        assertThat(profile.records().replayOf(run).join()).isPresent();

        disk.full = false;
        profile.flush();

        assertThat(new DataFolder(root).replayOf(run)).isPresent();
    }

    /** A save that is still under way would keep the temporary folder from being deleted. */
    @AfterEach
    void finishSaves() {
        disk.scoresMayBeWritten.complete(null);
        // Windows deletes no folder while the lock of a run in it is open.
        played.forEach(ScoredPlay::leave);
        started.forEach(profile -> profile.runs().allUnfinished());
        started.forEach(Profile::flush);
    }

    private Profile start(Path folder) {
        var profile =
                new Profile(new DataFolder(folder, disk), Clock.fixed(Runs.NOON.plusSeconds(starts++), ZoneOffset.UTC));
        started.add(profile);
        profile.problems().listen(told::add);
        profile.scores().load();
        return profile;
    }

    private ScoredPlay play(Run session, Profile profile, int steps) {
        var run = new ScoredPlay(session, profile.runs());
        played.add(run);
        session.session().togglePause(now, true);
        session.session().steer(0, Direction.RIGHT, now);
        run.update(now);
        for (int frame = 0; frame < 99 && session.game().steps() < steps; frame++) {
            now += STEP;
            session.session().advance(now);
            run.update(now);
        }
        return run;
    }

    /** The folder as a dead process would leave it: the same files, and no locks. */
    private static Path crash(Profile profile, Path copy) throws IOException {
        profile.flush();
        try (Stream<Path> files = Files.walk(profile.folder())) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(profile.folder().relativize(file)));
            }
        }
        return copy;
    }

    private static List<Score> stored(Profile profile) {
        profile.flush();
        profile.scores().load();
        return profile.scores().await().runs();
    }
}
