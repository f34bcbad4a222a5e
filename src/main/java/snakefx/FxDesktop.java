package snakefx;

import java.time.Clock;
import java.time.ZoneId;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.stage.Stage;
import snakefx.cli.Desktop;
import snakefx.cli.Failure;
import snakefx.mode.Setup;
import snakefx.storage.DataFolder;
import snakefx.storage.Profile;
import snakefx.text.Words;
import snakefx.ui.Navigator;
import snakefx.ui.audio.ClipPlayer;
import snakefx.ui.window.GameWindow;

/** Starts JavaFX, and wires the window to the real disk, clocks and speakers. */
final class FxDesktop implements Desktop {
    @Override
    public void home(DataFolder folder) throws Failure {
        open(folder, Navigator::home);
    }

    @Override
    public void play(DataFolder folder, Setup setup) throws Failure {
        open(folder, navigator -> navigator.play(setup));
    }

    private static void open(DataFolder folder, Consumer<Navigator> firstScreen) throws Failure {
        // First, so that the settings are read while JavaFX starts.
        var profile = new Profile(folder, Clock.system(ZoneId.systemDefault()));
        startToolkit();
        Runtime.getRuntime().addShutdownHook(new Thread(profile::flush, "snakefx-flush"));
        var sounds = new ClipPlayer();
        var closed = new CompletableFuture<Void>();
        Runnable show = () -> {
            var stage = new Stage();
            stage.setOnHidden(event -> closed.complete(null));
            new GameWindow(stage, profile, sounds, System::nanoTime).open(firstScreen);
            sounds.warmUp();
        };
        try {
            CompletableFuture.runAsync(show, Platform::runLater).join();
        } catch (CompletionException e) {
            throw new Failure(Words.format("window.failed", e.getCause()));
        }
        closed.join();
    }

    private static void startToolkit() throws Failure {
        try {
            Platform.startup(() -> {});
        } catch (RuntimeException | UnsatisfiedLinkError e) {
            throw new Failure(Words.format("window.no-display", e.getMessage()));
        }
    }
}
