package snakefx.ui.app;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.Window;
import snakefx.player.Language;
import snakefx.profile.Profile;
import snakefx.ui.audio.ClipPlayer;
import snakefx.ui.audio.MusicPlayer;
import snakefx.ui.gamepad.SdlGamepads;

/** The JavaFX application. To read the window's code, begin at {@link #start}, and go on to {@link Router}. */
public final class SnakeApplication extends Application {
    /** The arguments with which the window is opened. */
    private record Launch(CompletableFuture<Profile> profile, Consumer<Router> firstScreen) {}

    /**
     * Passes the arguments to {@link #start}. JavaFX constructs the application itself, and passes it nothing but
     * strings.
     */
    private static final CompletableFuture<Launch> LAUNCH = new CompletableFuture<>();

    /** Creates the application. Only JavaFX calls this constructor. */
    public SnakeApplication() {}

    /** Opens the window, and returns once it has closed. A process can do this only once. */
    public static void run(CompletableFuture<Profile> profile, Consumer<Router> firstScreen) {
        LAUNCH.complete(new Launch(profile, firstScreen));
        launch(SnakeApplication.class);
    }

    /** Closes the window as the player would. Any thread may call this. */
    public static void quit() {
        Platform.runLater(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
    }

    @Override
    public void start(Stage stage) {
        Launch launch = LAUNCH.join();
        var sounds = new ClipPlayer();
        var window = new GameWindow(
                stage,
                launch.profile().join(),
                Language.systemLocale(),
                sounds,
                new MusicPlayer(),
                new SystemDialogs(stage),
                System::nanoTime);
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> window.handleUncaughtError(error));
        window.open(launch.firstScreen());
        HeapWatch.start();
        sounds.warmUp(launch.profile().join().settings().value().loudness());
        // Loading SDL takes a core for a while, so it waits until the first frames have been drawn.
        CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run)
                .execute(() -> SdlGamepads.start(window::handle));
    }
}
