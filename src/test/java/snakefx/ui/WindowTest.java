package snakefx.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import snakefx.content.Setup;
import snakefx.input.ScreenCommand;
import snakefx.player.Lineup;
import snakefx.player.Score;
import snakefx.player.Settings;
import snakefx.profile.Profile;
import snakefx.storage.DataFolder;
import snakefx.storage.file.StorageException;
import snakefx.testing.Runs;
import snakefx.testing.Tasks;
import snakefx.ui.app.GameWindow;
import snakefx.ui.app.Router;
import snakefx.ui.audio.Music;
import snakefx.ui.audio.Sound;
import snakefx.ui.control.CommandEvent;
import snakefx.ui.screen.system.FileDialogs;

/** The real window and FXML, on a temporary data folder, with a clock that moves only when a test steps it. */
abstract class WindowTest {
    final FxRobot robot = new FxRobot();
    final List<Sound> heard = new CopyOnWriteArrayList<>();
    volatile double loudness;
    volatile Map.Entry<Music, Double> music;
    private final AtomicLong nanos = new AtomicLong();

    @TempDir
    Path folder;

    Locale system = Locale.ENGLISH;
    Clock clock = Clock.fixed(Runs.NOON, ZoneOffset.UTC);
    Stage stage;
    GameWindow window;
    Router router;
    Profile profile;

    /** What the player picks in the next file dialog. */
    Optional<Path> chosenFile = Optional.empty();

    @BeforeAll
    static void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
    }

    @AfterEach
    void closeWindow() throws Throwable {
        close();
        WaitForAsyncUtils.checkException();
    }

    void open(Consumer<Router> firstScreen) {
        profile = new Profile(new DataFolder(folder), clock);
        robot.interact(() -> {
            stage = new Stage();
            window = new GameWindow(
                    stage,
                    profile,
                    system,
                    this::hear,
                    (track, itsLoudness) -> music = Map.entry(track, itsLoudness),
                    new ChosenFile(),
                    nanos::get);
            window.open(opened -> {
                router = opened;
                firstScreen.accept(opened);
            });
            stage.requestFocus();
        });
        robot.targetWindow(stage);
        settle();
    }

    void hear(Sound sound, double itsLoudness) {
        heard.add(sound);
        loudness = itsLoudness;
    }

    /** Opens a game as a player who has met its twists, so that no card comes first. */
    void play(Setup setup) {
        open(it -> {
            profile.settings().change(old -> old.withTwistsMet(setup.twists()));
            it.play(setup);
        });
    }

    /** Opens the lobby on a line-up, and starts its match. */
    void play(Lineup lineup) {
        open(it -> {
            profile.settings().change(old -> old.withTwistsMet(lineup.setup().twists()));
            startMatch(it, lineup);
        });
    }

    void startMatch(Router opened, Lineup lineup) {
        // The file keeps no seed, so the save must wait until the lobby has read the line-up.
        synchronized (profile.settings()) {
            profile.settings().change(old -> old.withLineup(lineup));
            opened.versus();
        }
        Platform.runLater(() ->
                stage.getScene().getRoot().fireEvent(new CommandEvent(CommandEvent.REQUESTED, ScreenCommand.PLAY)));
    }

    /** The headless platform never takes the focus from a window, so this says what a real one would. */
    void setWindowFocused(boolean focused) {
        onFx(() -> {
            Method setFocused = Window.class.getDeclaredMethod("setFocused", boolean.class);
            setFocused.setAccessible(true);
            return setFocused.invoke(stage, focused);
        });
    }

    /** Gives a control the focus, and presses Enter on it. */
    void activate(String selector) {
        robot.interact(node(selector)::requestFocus);
        press(KeyCode.ENTER);
    }

    void close() {
        if (stage == null) {
            return;
        }
        robot.release(new KeyCode[0]);
        robot.interact(stage::close);
        profile.flush();
    }

    void press(KeyCode... keys) {
        robot.type(keys);
        settle();
    }

    /** Sends a key as events, on the JavaFX thread. The robot would wait a frame for each key. */
    void send(KeyCode key) {
        for (var type : List.of(KeyEvent.KEY_PRESSED, KeyEvent.KEY_RELEASED)) {
            Node owner = stage.getScene().getFocusOwner();
            Event.fireEvent(
                    owner == null || owner.getScene() == null ? stage.getScene().getRoot() : owner,
                    new KeyEvent(type, "", "", key, false, false, false, false));
        }
    }

    /** Lets each span of time pass, as one frame. */
    void pass(long... millis) {
        for (long span : millis) {
            nanos.addAndGet(TimeUnit.MILLISECONDS.toNanos(span));
            awaitFrame();
        }
    }

    void steps(int count, long millis) {
        for (int i = 0; i < count; i++) {
            pass(millis);
        }
    }

    /** Waits for the disk, and for the screen to show what came of it. */
    void settle() {
        profile.flush();
        Tasks.awaitAll();
        awaitFrame();
    }

    /** Work on other threads shows some frames later. */
    void await(BooleanSupplier condition) {
        for (int frames = 0; frames < 600 && !condition.getAsBoolean(); frames++) {
            awaitFrame();
        }
        assertThat(condition.getAsBoolean()).as(shown().toString()).isTrue();
    }

    void awaitShown(String... texts) {
        await(() -> shown().containsAll(List.of(texts)));
    }

    List<Score> storedRuns() throws StorageException {
        profile.flush();
        return new DataFolder(folder).scores().read().value().runs();
    }

    Settings storedSettings() throws StorageException {
        profile.flush();
        return new DataFolder(folder).settings().read().value();
    }

    <T extends Node> T node(String selector) {
        return robot.from(stage.getScene().getRoot()).lookup(selector).query();
    }

    String text(String selector) {
        return onFx(() -> this.<Labeled>node(selector).getText());
    }

    /** Every text that the player can see. */
    List<String> shown() {
        return onFx(
                () -> labels(stage.getScene().getRoot()).map(Labeled::getText).toList());
    }

    void assertFocusOn(String text) {
        assertThat(onFx(() -> ((Labeled) stage.getScene().getFocusOwner()).getText()))
                .isEqualTo(text);
    }

    /** A number that differs when what a node shows does. */
    int picture(String selector) {
        return pixels(node(selector)).hashCode();
    }

    static List<Integer> pixels(Node node) {
        Image image = onFx(() -> node.snapshot(null, null));
        int width = (int) image.getWidth();
        return IntStream.range(0, width * (int) image.getHeight())
                .mapToObj(i -> image.getPixelReader().getArgb(i % width, i / width))
                .toList();
    }

    static <T> T onFx(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(10_000, question);
    }

    static Stream<Labeled> labels(Node node) {
        if (!node.isVisible() || !(node instanceof Parent parent)) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(node).filter(Labeled.class::isInstance).map(Labeled.class::cast),
                parent.getChildrenUnmodifiable().stream().flatMap(WindowTest::labels));
    }

    private final class ChosenFile implements FileDialogs {
        @Override
        public Optional<Path> open(String title) {
            return chosenFile;
        }

        @Override
        public Optional<Path> save(String title, String suggestedName) {
            return chosenFile;
        }
    }

    /** Returns after a whole pulse that began after the call, its layout included. */
    private static void awaitFrame() {
        var done = new CompletableFuture<Void>();
        Platform.runLater(() -> new AnimationTimer() {
            @Override
            public void handle(long now) {
                stop();
                Platform.runLater(() -> done.complete(null));
            }
        }.start());
        done.orTimeout(10, TimeUnit.SECONDS).join();
    }
}
