package snakefx.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snakefx.bot.Autopilot;
import snakefx.content.Daily;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.engine.TurnSource;
import snakefx.engine.state.Status;
import snakefx.player.Awards;
import snakefx.player.Score;
import snakefx.player.ScoreBook;
import snakefx.replay.Challenge;
import snakefx.replay.Recording;
import snakefx.replay.RunCode;
import snakefx.storage.DataFolder;
import snakefx.testing.Runs;
import snakefx.text.Words;

class FriendRunsTest {
    private static final Clock CLOCK = Clock.fixed(Runs.NOON, ZoneOffset.UTC);
    private static final Setup CLASSIC = Setup.of(Mode.CLASSIC);

    @TempDir
    Path folder;

    private Profile profile;

    @BeforeEach
    void open() {
        profile = new Profile(new DataFolder(folder), CLOCK);
        profile.loadProgress();
    }

    @AfterEach
    void close() {
        profile.flush();
    }

    @Test
    void aChatIsTakenInOnceAndCountsForNothingOfThePlayers() {
        String chat = IntStream.range(0, 200)
                .mapToObj(i -> "12:0" + i % 10 + " so close " + message(CLASSIC.withSeed(i), 2, "Kim"))
                .collect(Collectors.joining("\nwow\n"));

        assertThat(paste(chat + " snakefx:eJbroken " + chat)).isEqualTo(200);
        close();
        open();
        assertThat(paste(chat)).isZero();

        assertThat(friends().ranking(CLASSIC.category()))
                .hasSize(200)
                .allMatch(run -> run.name().equals("Kim"));
        assertThat(profile.scores().await().runs()).isEmpty();
        assertThat(profile.awards().await()).isEqualTo(Awards.NONE);
    }

    @Test
    void theScoreIsThatOfTheRunAndTheNameStaysText() {
        paste(message(CLASSIC.withSeed(1), 3, "{0}\u202E\n=<b>\\ é").replace("3 points", "99 points"));

        assertThat(friends().runs()).singleElement().returns(3, Score::points).returns("{0}=<b>\\ é", Score::name);
    }

    @Test
    void yesterdaysChallengeStandsUnderItsDay() {
        Setup yesterday = Daily.setup(Daily.today(CLOCK).minusDays(1));
        paste(message(yesterday, 2, "Ada"));

        assertThat(friends().categories()).containsExactly(yesterday.category());
    }

    @Test
    void thePlayersOwnRunInAChatIsLeftOut() {
        Recording run = played(CLASSIC.withSeed(5), 2);
        profile.scores().change(book -> book.with(Score.of("own", run, "Me", Runs.NOON)));

        assertThat(paste(RunCode.of(run.replay(), "Me").orElseThrow())).isZero();
    }

    @Test
    void aRunCanBeWatchedUntilItIsRemoved() {
        paste(message(CLASSIC.withSeed(1), 2, "Kim"));
        Score run = friends().runs().get(0);
        assertThat(profile.records().replayOf(run).join()).isPresent();

        profile.records().friends().remove(List.of(run));

        assertThat(profile.records().replayOf(run).join()).isEmpty();
        assertThat(friends().runs()).isEmpty();
    }

    private int paste(String text) {
        var added = new CompletableFuture<Integer>();
        profile.records().friends().keep(Challenge.parseAll(text, done -> {}), CLOCK, added::complete);
        return added.join();
    }

    private ScoreBook friends() {
        return profile.records().friends().book().await();
    }

    private static String message(Setup setup, int apples, String name) {
        return Words.ENGLISH
                .phrases()
                .message(played(setup, apples).replay(), name)
                .orElseThrow();
    }

    private static Recording played(Setup setup, int apples) {
        var run = new Recording(setup, setup.drawSeed());
        List<TurnSource> bot = List.of(new Autopilot(run.game()));
        while (run.game().status() == Status.PLAYING && run.game().player().applesEaten() < apples) {
            run.record(run.game().step(bot));
        }
        return run;
    }
}
