package snakefx.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.impl.LineDisciplineTerminal;
import org.jline.utils.ScreenTerminal;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.twist.Twists;
import snakefx.player.Score;
import snakefx.profile.Profile;
import snakefx.profile.ScoredPlay;
import snakefx.profile.StartedGame;
import snakefx.replay.Ending;
import snakefx.session.Run;
import snakefx.storage.DataFolder;
import snakefx.testing.AsciiGame;
import snakefx.text.Words;

/** Plays through a real JLine terminal, on a clock that the test steps. */
class TerminalGameTest {
    private static final Setup MEADOW = Setup.of(Mode.MEADOW).withSeed(1);

    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final ScreenTerminal emulator = new ScreenTerminal(80, 24);
    private final StringBuilder unread = new StringBuilder();
    private final AtomicLong nanos = new AtomicLong();
    private final Semaphore clockReadings = new Semaphore(0);

    @TempDir
    Path folder;

    private LineDisciplineTerminal terminal;
    private TerminalGame game;
    private Attributes original;
    private FutureTask<Void> playing;

    @AfterEach
    void closeTerminal() throws Exception {
        if (!playing.isDone()) {
            quit("\3");
        }
        terminal.close();
    }

    @Test
    void aGameEndsInTheHighScoresAndItsScoreIsStored() throws Exception {
        start(MEADOW, false);
        assertThat(screen()).contains("Score: 0", "+" + "-".repeat(32) + "+");

        type("\033[C");
        for (int step = 0; step < 11; step++) {
            pass(200);
        }
        pass(260);
        assertThat(screen()).contains("Score: 1", "XX");
        pass(1000);
        type("nQuinn\177\r");
        assertThat(screen()).contains("You hit the edge", "First score in Meadow", "0:02.6", "Quin");
        type("m");
        assertThat(screen()).contains("Meadow, 16x5, speed 2, 1 apple", "Quin");
        type("d");
        assertThat(screen()).contains("< Wrap >", "No scores yet").doesNotContain("Quin");
        type("\033");
        assertThat(screen()).contains("You hit the edge");
        quit("q");

        assertThat(stored()).extracting(Score::name, Score::points).containsExactly(tuple("Quin", 1));
    }

    @Test
    void aPressOfXDashesForFourSteps() throws Exception {
        start(AsciiGame.setup("; twists: dash\n; speed: 2\n>@" + ".".repeat(20) + "\n*"), false);

        type("dx");
        for (int step = 0; step < 5; step++) {
            pass(200);
        }

        assertThat(screen()).contains("|" + "  ".repeat(10) + "[]@4", "X dashes.");
    }

    @Test
    void aSuspendedGameGivesTheTerminalBackAndReturnsPaused() throws Exception {
        start(MEADOW, false);
        type("d");
        var whileSuspended = new CompletableFuture<String>();

        game.withTerminalReleased(
                () -> whileSuspended.complete(terminal.getAttributes().toString()));

        assertThat(whileSuspended.get(10, TimeUnit.SECONDS)).isEqualTo(original.toString());
        pass(5000);
        assertThat(screen()).contains("Paused", "Score: 0");
    }

    @Test
    void aStepWritesOnlyTheCellsThatChanged() throws Exception {
        start(Setup.of(Mode.CLASSIC), false);
        type("d");
        written();

        pass(135);

        assertThat(written()).hasSizeLessThan(50).doesNotContain("Score", "()", "|");
        assertThat(screen()).contains("Score: 0   Best: 0   0:00.2", "|" + "  ".repeat(4) + "[][]@@ ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"w", "W", "k", "ц", "\033[A", "\033OA", "\033[1;2A"})
    void arrowsAndWasdSteer(String up) throws Exception {
        start(AsciiGame.setup(".*.\n>@.\n..*"), false);

        type(up);

        assertThat(screen()).contains("Score: 1");
    }

    @Test
    void theLinuxConsolesFunctionKeysDoNotSteer() throws Exception {
        start(AsciiGame.setup(".*.\n>@.\n..*"), false);
        String ready = screen();

        type("\033[[A\033[[B\033[[C\033[[D");

        assertThat(screen()).isEqualTo(ready);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Q", "\3"})
    void quittingEntersTheRunAndRestoresTheTerminal(String key) throws Exception {
        start(AsciiGame.setup(">@*.\n...*"), false);
        type("d");

        quit(key);

        assertThat(stored()).extracting(Score::ending).containsExactly(Ending.LEFT);
        assertThat(terminal.getAttributes()).hasToString(original.toString());
        assertThat(written()).contains("\033[?25h", "\033[?1049l");
    }

    @Test
    void aTerminalThatIsTooSmallPausesAndNamesTheSize() throws Exception {
        start(MEADOW, false);
        type("d");

        terminal.setSize(new Size(33, 9));
        pass(0);
        pass(200);
        assertThat(screen()).contains("Needs 34x9");
        terminal.setSize(new Size(34, 9));
        pass(200);

        assertThat(screen()).contains("Paused", "0:00.2");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void colourIsOptional(boolean colour) throws Exception {
        start(Setup.of(Mode.WRAP), colour);

        assertThat(screen()).contains("@@", "[]", "()", "+ . . .");
        assertThat(written().matches("(?s).*\033\\[[\\d;]*m.*")).isEqualTo(colour);
    }

    @Test
    void aRunThatWasLeftIsContinuedPausedAndEnteredOnce() throws Exception {
        Setup setup = AsciiGame.setup(">@**.\n....*");
        start(setup, false);
        type("d");
        quit("q");
        terminal.close();

        start(profile -> profile.runs().resume().join().orElseThrow(), false);
        assertThat(screen()).contains("Paused", "Score: 1");
        type(" ");
        pass(1200);
        pass(135);
        quit("q");

        assertThat(stored()).extracting(Score::points).containsExactly(2);
    }

    @Test
    void theMenuStartsAndRemembersTheChosenOptions() throws Exception {
        start(MEADOW, false);

        type("mdsd ");
        assertThat(screen()).contains("< Wrap >", ">[x] Wall", "Every second apple drops a block");
        type("\r");
        assertThat(screen()).contains("Score: 0", "+ . . .");
        quit("q");

        assertThat(new DataFolder(folder).settings().read().value().lastGame())
                .isEqualTo(Setup.of(Mode.WRAP).withTwists(Set.of(Twists.byId("wall"))));
    }

    @Test
    void theMenuSaysWhyTwoTwistsConflict() throws Exception {
        start(MEADOW.withTwists(Set.of(Twists.byId("peaceful"))), false);

        type("ms" + "d".repeat(Twists.ALL.indexOf(Twists.byId("helmet"))) + " ");

        assertThat(screen()).contains(">[ ] Helmet", "[x] Peaceful", "helmet cannot go with peaceful, as there");
    }

    @Test
    void escapeLeadsFromTheMenuBackToThePausedRun() throws Exception {
        start(AsciiGame.setup(">@**.\n....*"), false);
        type("dm ");
        String paused = screen();
        assertThat(paused).contains("Paused", "Score: 1");

        type("md");
        assertThat(screen()).contains("Mode:");
        pass(5000);
        type("\033");

        assertThat(screen()).isEqualTo(paused);
    }

    @ParameterizedTest
    @ValueSource(strings = {"md", "md\r"})
    void aRunThatIsLeftThroughTheMenuIsEnteredAndCanBeContinued(String keys) throws Exception {
        start(AsciiGame.setup(">@**.\n....*"), false);
        type("d " + keys);
        quit("q");
        terminal.close();
        assertThat(stored()).extracting(Score::ending).containsExactly(Ending.LEFT);

        start(profile -> profile.runs().resume().join().orElseThrow(), false);

        assertThat(screen()).contains("Paused", "Score: 1");
    }

    @Test
    void aPuzzleMovesOnlyWithAKeyAndIsUndoneAndSolved() throws Exception {
        start(AsciiGame.setup("; name: Nook\n; puzzle: 2\n>@.#\n..*."), false);
        type("dd");
        pass(5000);
        assertThat(screen()).contains("Nook   Moves: 1   Fewest: 2", "cannot go that way");

        type("\177s\177");
        assertThat(screen()).contains("Moves: 0");
        type("sd");
        assertThat(screen()).contains("Solved in the fewest moves!");
        quit("q");
        assertThat(stored()).isEmpty();
    }

    @Test
    void aLevelShowsItsGoalItsHintAndTheTimeThatIsLeft() throws Exception {
        start(AsciiGame.setup("; survive: 30\n; hint: Keep turning.\n>@..\n...*"), false);

        assertThat(screen()).contains("Survive for 30 seconds (0 apples)   0:30.0", "Keep turning.");
    }

    private void start(Setup setup, boolean colour) throws Exception {
        start(profile -> new Run(setup), colour);
    }

    private void start(Function<Profile, Run> session, boolean colour) throws Exception {
        output.reset();
        terminal = new LineDisciplineTerminal("test", "xterm", output, StandardCharsets.UTF_8);
        terminal.setSize(new Size(80, 24));
        original = terminal.getAttributes();
        game = new TerminalGame(terminal, Words.ENGLISH, colour, () -> {
            long now = nanos.get();
            clockReadings.release();
            return now;
        });
        playing = new FutureTask<>(() -> {
            var profile = new Profile(new DataFolder(folder), Clock.systemUTC());
            Run run = session.apply(profile);
            game.play(
                    run.game().steps() > 0
                            ? new ScoredPlay(run, profile.runs())
                            : StartedGame.start(run.challenge(), profile).join(),
                    profile);
            return null;
        });
        new Thread(playing).start();
        awaitReadings(2);
    }

    private void type(String keys) throws IOException, InterruptedException {
        terminal.processInputBytes(keys.getBytes(StandardCharsets.UTF_8));
        // A key and the frame after it read the clock once each.
        awaitReadings(2 * keys.length() + 3);
    }

    private void pass(long millis) throws InterruptedException {
        nanos.addAndGet(TimeUnit.MILLISECONDS.toNanos(millis));
        awaitReadings(3);
    }

    private void quit(String key) throws Exception {
        terminal.processInputBytes(key.getBytes(StandardCharsets.UTF_8));
        playing.get(20, TimeUnit.SECONDS);
    }

    private void awaitReadings(int count) throws InterruptedException {
        clockReadings.drainPermits();
        assertThat(clockReadings.tryAcquire(count, 20, TimeUnit.SECONDS)).isTrue();
    }

    /** Returns what was written since the last call. */
    private String written() {
        screen();
        String text = unread.toString();
        unread.setLength(0);
        return text;
    }

    /** Returns what a terminal shows after all that was written. */
    private String screen() {
        synchronized (output) {
            String text = output.toString(StandardCharsets.UTF_8);
            output.reset();
            unread.append(text);
            emulator.write(text);
        }
        return emulator.toString();
    }

    private List<Score> stored() throws Exception {
        return new DataFolder(folder).scores().read().value().runs();
    }
}
