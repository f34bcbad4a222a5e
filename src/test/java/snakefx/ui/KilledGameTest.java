package snakefx.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import snakefx.content.Maze;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.LevelDraft;
import snakefx.engine.grid.Direction;
import snakefx.engine.grid.Size;
import snakefx.life.Pattern;
import snakefx.profile.LevelFile;
import snakefx.profile.Profile;
import snakefx.profile.PuzzlePlay;
import snakefx.profile.ScoredPlay;
import snakefx.session.Phase;
import snakefx.session.Run;
import snakefx.storage.DataFolder;
import snakefx.testing.AsciiGame;
import snakefx.testing.Jvm;
import snakefx.ui.app.GameWindow;

/**
 * Kills the real game while it is played. That takes minutes by the real clock, so it runs only with {@code -Dkills=N}.
 */
@EnabledIfSystemProperty(named = "kills", matches = "\\d+")
class KilledGameTest {
    private static final long MOST_MILLIS_LOST = 5000;

    @TempDir
    Path root;

    /** Something to do in the game, whose progress can be counted. */
    enum Activity {
        EDITOR,
        LIFE,
        PUZZLE,
        MAZE,
        RUN
    }

    /** Opens the window on an activity and plays. It prints the time whenever it has come one further. */
    public static final class Player {
        private static final Setup CORRIDOR = AsciiGame.setup("; puzzle: 298\n>@" + ".".repeat(297) + "*\n#");

        private final Stage stage = new Stage();
        private int steps;

        public static void main(String[] args) throws TimeoutException, IOException {
            FxToolkit.registerPrimaryStage();
            var profile = new Profile(new DataFolder(Path.of(args[0])), Clock.systemUTC());
            Platform.runLater(() -> new Player().play(Activity.valueOf(args[1]), profile));
            // This waits for the kill, or else for the end of the test's own process.
            System.in.read();
        }

        private void play(Activity activity, Profile profile) {
            var run = new Run(
                    activity == Activity.MAZE
                            ? Maze.ALL.get(0).setup()
                            : Setup.of(Mode.WRAP).withSeed(1));
            new GameWindow(
                            stage,
                            profile,
                            Locale.ENGLISH,
                            (sound, loudness) -> {},
                            (music, loudness) -> {},
                            null,
                            System::nanoTime)
                    .open(router -> {
                        switch (activity) {
                            case EDITOR ->
                                router.edit(profile.levels().open(LevelDraft.blank(new Size(600, 5))), file -> {});
                            case LIFE -> router.life(Optional.of(Pattern.EMPTY), Optional.empty());
                            case PUZZLE -> router.play(CORRIDOR);
                            default -> router.show(new ScoredPlay(run, profile.runs()));
                        }
                    });
            var turns = new Timeline(new KeyFrame(
                    Duration.millis(activity.compareTo(Activity.MAZE) < 0 ? 100 : 10), any -> act(activity, run)));
            turns.setCycleCount(Animation.INDEFINITE);
            turns.setDelay(Duration.seconds(2));
            turns.play();
        }

        private void act(Activity activity, Run run) {
            switch (activity) {
                case EDITOR -> advance(KeyCode.SPACE, KeyCode.RIGHT);
                case LIFE -> advance(KeyCode.ENTER, KeyCode.RIGHT);
                case PUZZLE -> advance(KeyCode.RIGHT);
                default -> circle(run);
            }
        }

        private void circle(Run run) {
            Direction heading = run.game().player().heading();
            if (run.session().phase() == Phase.READY) {
                send(KeyCode.valueOf(heading.name()));
            }
            for (; steps < run.game().steps(); steps++) {
                advance(KeyCode.valueOf(heading.clockwise().name()));
            }
        }

        private void advance(KeyCode... keys) {
            Stream.of(keys).forEach(this::send);
            System.out.println(System.currentTimeMillis());
        }

        private void send(KeyCode key) {
            Node target = Objects.requireNonNullElse(
                    stage.getScene().getFocusOwner(), stage.getScene().getRoot());
            for (var type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
                Event.fireEvent(target, new KeyEvent(type, "", "", key, false, false, false, false));
            }
        }
    }

    @Test
    void aKillLosesNothingOlderThanFiveSeconds() {
        Map<Activity, LongSummaryStatistics> lost = IntStream.range(0, Integer.getInteger("kills"))
                .boxed()
                .parallel()
                .collect(Collectors.groupingBy(
                        KilledGameTest::activityOf, TreeMap::new, Collectors.summarizingLong(this::millisLost)));

        lost.forEach((activity, millis) -> System.out.println(activity + ", milliseconds lost: " + millis));
        assertThat(lost.values()).allMatch(millis -> millis.getMax() < MOST_MILLIS_LOST);
    }

    private static Activity activityOf(int kill) {
        return Activity.values()[kill % Activity.values().length];
    }

    /** Returns the age, at the kill, of the oldest action that the next start does not find. */
    private long millisLost(int kill) {
        Path folder = root.resolve("data-" + kill);
        ProcessBuilder command = Jvm.running(Player.class, folder, activityOf(kill));
        command.command().addAll(1, List.of("-Dtestfx.headless=true", "-Dprism.order=sw"));
        var actions = new ArrayList<Long>();
        long killedAt;
        try {
            Process game = command.start();
            try (BufferedReader times = game.inputReader()) {
                actions.add(Long.valueOf(times.readLine()));
                Thread.sleep(MOST_MILLIS_LOST + new SplittableRandom(kill).nextInt(3000));
                game.toHandle().destroyForcibly();
                killedAt = System.currentTimeMillis();
                game.waitFor();
                times.lines().map(Long::valueOf).forEach(actions::add);
            }
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
        assertThat(killedAt - actions.get(actions.size() - 1))
                .as("%s played until the kill", activityOf(kill))
                .isLessThan(1000);
        int found = found(activityOf(kill), new Profile(new DataFolder(folder), Clock.systemUTC()));
        return found < actions.size() ? killedAt - actions.get(found) : 0;
    }

    private static int found(Activity activity, Profile next) {
        int count = switch (activity) {
            case EDITOR ->
                (int) ((LevelFile.Good) next.levels().listWithDrafts().join().get(0))
                        .level()
                        .text()
                        .chars()
                        .filter(mark -> mark == '#')
                        .count();
            case LIFE ->
                next.openLife().awaitFirst().board().cells().population().intValue();
            case PUZZLE ->
                PuzzlePlay.open(Player.CORRIDOR, next).join().session().moves();
            default -> next.runs().resume().join().orElseThrow().game().steps();
        };
        next.flush();
        return count;
    }
}
