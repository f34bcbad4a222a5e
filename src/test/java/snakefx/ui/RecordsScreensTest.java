package snakefx.ui;

import static javafx.scene.input.KeyCode.DOWN;
import static javafx.scene.input.KeyCode.END;
import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.ESCAPE;
import static javafx.scene.input.KeyCode.HOME;
import static javafx.scene.input.KeyCode.LEFT;
import static javafx.scene.input.KeyCode.PAGE_DOWN;
import static javafx.scene.input.KeyCode.R;
import static javafx.scene.input.KeyCode.RIGHT;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SPACE;
import static javafx.scene.input.KeyCode.UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snakefx.cli.KeyScript;
import snakefx.content.Daily;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.player.Score;
import snakefx.replay.Recording;
import snakefx.replay.Replay;
import snakefx.storage.DataFolder;
import snakefx.storage.ReplayFiles;
import snakefx.storage.file.StorageException;
import snakefx.testing.AsciiGame;
import snakefx.testing.Runs;
import snakefx.text.Words;
import snakefx.ui.app.Router;

class RecordsScreensTest extends WindowTest {
    private static final long STEP = 135;
    private static final Setup FEAST = AsciiGame.setup("""
            >@************....*
            ...................
            """);
    private static final Setup MEADOW = Setup.of(Mode.MEADOW).withSeed(1);

    @Test
    void continueLeadsTheHomeMenuAndOpensTheRunPaused() throws StorageException {
        play(FEAST);
        press(RIGHT);
        steps(2, STEP);
        close();

        open(Router::home);
        awaitShown("Continue");
        assertFocusOn("Continue");
        press(ENTER);
        awaitShown("Paused", "0:00.4");
        assertThat(text("#score")).isEqualTo("3");
        press(SPACE);
        pass(1200, STEP);
        close();

        assertThat(storedRuns()).extracting(Score::points).containsExactly(4);
    }

    @Test
    void theViewersKeysPlayStepSeekAndChangeSpeed() {
        watch(replay(MEADOW, ".".repeat(13)));
        pass(100, 200);
        awaitShown("2 / 13");

        press(SPACE, RIGHT, RIGHT, LEFT);
        pass(200);
        awaitShown("3 / 13", "Play");
        press(PAGE_DOWN);
        awaitShown("8 / 13");
        assertThat(text("#score")).isEqualTo("1");
        press(END);
        awaitShown("13 / 13", "0:02.6");

        press(HOME, UP, UP, UP, UP, UP);
        awaitShown("0 / 13", "16×");
        press(SPACE);
        pass(60);
        awaitShown("5 / 13");
        press(DOWN, DOWN, DOWN, DOWN, DOWN, DOWN, DOWN);
        awaitShown("0.25×");
    }

    @Test
    void theViewerSavesTheReplay() throws StorageException {
        Replay replay = replay(MEADOW, "..U.");
        chosenFile = Optional.of(folder.resolve("shared.json"));
        watch(replay);

        press(S);

        awaitShown("Saved shared.json");
        assertThat(ReplayFiles.read(chosenFile.get())).containsExactly(replay);
    }

    @Test
    void aDroppedFileOpensInTheViewerOrIsExplained() throws IOException, StorageException {
        Path good = folder.resolve("good.json");
        ReplayFiles.write(good, List.of(replay(MEADOW, "...")));
        Path cut = Files.writeString(folder.resolve("cut.json"), "{\"format\": 1, \"rul");

        open(router -> {
            router.home();
            router.openFile(cut);
        });
        robot.interact(() -> router.openFile(good));

        awaitShown(
                "Replay: Meadow", cut + " is not a replay that can be played: it is cut off or not JSON, at line 1.");
    }

    @Test
    void aReplayThatIsSlowToComeDoesNotOpenOnceThePlayerHasGoneElsewhere() {
        play(AsciiGame.setup(">@*#\n...*"));
        press(RIGHT);
        pass(200, 500);
        var slowDisk = new CompletableFuture<Void>();
        profile.settings().change(old -> {
            if (Thread.currentThread().getName().equals("snakefx-io")) {
                slowDisk.join();
            }
            return old;
        });

        robot.interact(() -> {
            router.watch(profile.scores().value().runs().get(0));
            router.settings();
        });
        slowDisk.complete(null);
        settle();

        assertThat(shown()).contains("Settings").doesNotContain("Replay: test");
    }

    @Test
    void theRecentGamesListARunThatWasLeftAndContinueIt() {
        play(AsciiGame.setup(">@*.......\n.........*"));
        press(RIGHT);
        steps(3, 135);
        close();
        open(Router::recentGames);
        awaitShown("Unfinished", "Continue");

        press(ENTER);

        awaitShown("Paused");
        assertThat(text("#score")).isEqualTo("1");
    }

    @Test
    void theResultTheTableAndTheRecentRunsEachOpenTheReplay() {
        play(AsciiGame.setup(">@*#\n...*"));
        press(RIGHT);
        pass(200, 500, 250);

        press(ENTER, KeyCode.V);
        awaitShown("Replay: test", "Player · 14 Mar 2026");
        press(ESCAPE, KeyCode.H, RIGHT, ENTER);
        awaitShown("Replay: test");
        press(ESCAPE, R, ENTER);
        awaitShown("Replay: test");
        press(ESCAPE, ESCAPE, S);

        awaitShown("Statistics", "A wall");
        assertThat(text("#games")).isEqualTo("1");
    }

    @Test
    void aRaceShowsTheLeadOverAGhostThatTouchesNothingAndIsMarked() throws StorageException {
        watch(replay(FEAST.withoutChosenSeed(), "..D.R......"));

        press(R, RIGHT);
        pass(STEP);
        assertThat(text("#lead")).isEqualTo("0");
        steps(3, STEP);
        assertThat(text("#lead")).isEqualTo("+3");
        close();

        assertThat(storedRuns()).singleElement().satisfies(run -> {
            assertThat(run.points()).isEqualTo(5);
            assertThat(run.seed()).isEqualTo(1);
            assertThat(run.knownSeed()).isTrue();
        });
    }

    @Test
    void aSplitShowsItsLossAgainstTheBestForAMoment() {
        play(FEAST);
        press(RIGHT);
        steps(9, STEP);
        assertThat(text("#split")).isEqualTo("10 apples  0:01.3");

        press(SPACE, DOWN, ENTER, DOWN, RIGHT, UP);
        pass(STEP, STEP);
        press(RIGHT);
        steps(9, STEP);
        assertThat(text("#split")).isEqualTo("10 apples  0:01.6  +0.2");

        press(SPACE);
        pass(3000);
        press(SPACE);
        assertThat(text("#split")).isEmpty();
    }

    @Test
    void aCopiedMessagePastedInAMenuStartsTheSameGameAgainstItsGhost() throws StorageException {
        watch(replay(Setup.of(Mode.MEADOW).withSpeed(5), "."));
        press(KeyCode.C);
        close();
        copy("Ada: " + onFx(() -> Clipboard.getSystemClipboard().getString()) + " Have fun!\n");

        open(Router::newGame);
        robot.push(KeyCode.SHORTCUT, KeyCode.V);
        awaitShown("LEAD");
        press(RIGHT);
        steps(8, STEP);
        close();

        assertThat(storedRuns()).singleElement().satisfies(run -> {
            assertThat(run.category()).isEqualTo(MEADOW.withSpeed(5).category());
            assertThat(run.seed()).isEqualTo(1);
        });
    }

    @Test
    void aBadCodeIsExplainedAndStartsNothing() {
        open(Router::newGame);
        copy("ABCD");

        robot.push(KeyCode.SHORTCUT, KeyCode.V);
        press(ENTER);

        assertThat(shown()).contains("Not a valid code: it has 4 characters, and a code has 24 or 32.");
    }

    @Test
    void theDailyChallengeIsRacedAgainstTheDaysBestAndHasOneTableWithItsStreak() throws Exception {
        LocalDate today = LocalDate.of(2026, 3, 14);
        String id = "00000000-0000-0000-0000-000000000001";
        Setup daily = Daily.setup(today);
        Setup yesterday = Daily.setup(today.minusDays(1));
        new DataFolder(folder)
                .scores()
                .update(book -> book.with(Runs.run("old", yesterday.category(), 9, 1))
                        .with(Runs.run(id, daily.category(), 4, 1)));
        var best = new Recording(daily, daily.drawSeed());
        ReplayFiles.write(
                Files.createDirectory(folder.resolve("replays")).resolve(id + ".json"), List.of(best.replay()));

        open(Router::home);
        awaitShown("2 days in a row");
        activate("#daily");
        awaitShown("Your best today: 4", "March 2026");
        press(ENTER);
        awaitShown("LEAD", "Daily challenge");
        press(ESCAPE);
        activate("#scores");

        awaitShown(
                "2 days in a row",
                Words.ENGLISH.phrases().details(daily.category()),
                Words.ENGLISH.phrases().details(yesterday.category()));
    }

    private void watch(Replay replay) {
        open(router -> router.watch(List.of(replay)));
    }

    private void copy(String text) {
        onFx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
    }

    private static Replay replay(Setup setup, String keys) {
        var run = new Recording(setup, 1);
        new KeyScript(keys).play(run);
        return run.replay();
    }
}
