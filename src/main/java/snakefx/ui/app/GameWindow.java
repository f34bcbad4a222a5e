package snakefx.ui.app;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import snakefx.input.GameCommand;
import snakefx.player.Option;
import snakefx.profile.Profile;
import snakefx.text.Words;
import snakefx.ui.audio.Sound;
import snakefx.ui.audio.SoundOutput;
import snakefx.ui.audio.Speaker;
import snakefx.ui.screen.FileDialogs;
import snakefx.ui.screen.KeyNames;
import snakefx.ui.screen.Navigator;

/** The one window: it holds the screens, and gives the keys that work everywhere their meaning. */
public final class GameWindow {
    private final Stage stage;
    private final Profile profile;
    private final Speaker speaker;
    private final Scene scene;
    private final Toast toast = new Toast();
    private final ScreenStack stack;
    private final Navigator navigator;

    /** {@code nanos} is the steady clock that paces play. */
    public GameWindow(Stage stage, Profile profile, SoundOutput output, FileDialogs files, LongSupplier nanos) {
        this.stage = stage;
        this.profile = profile;
        this.speaker = sound -> {
            double loudness = profile.settings().value().loudness();
            if (loudness > 0) {
                output.play(sound, loudness);
            }
        };
        var host = new StackPane();
        scene = StageSetup.dress(stage, new StackPane(host, toast.node()), profile.settings());
        stack = new ScreenStack(host);
        navigator = new Screens(stage, stack, toast, profile, speaker, files, nanos);
    }

    public void open(Consumer<Navigator> firstScreen) {
        var keyboard = new Keyboard(
                scene, this::repeats, this::press, key -> stack.top().keyReleased(key));
        stage.focusedProperty().addListener((source, before, focused) -> {
            if (!focused) {
                keyboard.forgetHeld();
                stack.top().focusLost();
            }
            attend();
        });
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> attend());
        scene.addEventFilter(MouseEvent.MOUSE_MOVED, move -> attend());
        scene.addEventFilter(MouseEvent.MOUSE_CLICKED, click -> attend());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> stack.clear());
        acceptDroppedFiles();
        Runnable refresh = () -> Platform.runLater(() -> stack.top().refresh());
        profile.scores().listen(refresh);
        profile.settings().listen(refresh);
        profile.campaign().listen(refresh);
        profile.problems()
                .listen(problem -> Platform.runLater(() -> toast.warn(Words.ENGLISH.format(problem.message()))));
        firstScreen.accept(navigator);
        stage.show();
        profile.campaign().load();
        // Last, so that a long list of runs cannot hold up the window.
        profile.scores().load();
    }

    /** Logs an error that nothing caught, on any thread. A run is paused, which saves it, and the player is told. */
    public void survive(Throwable error) {
        Path log = profile.log(error);
        Platform.runLater(() -> {
            // Once for as long as the message stands, or an error in pausing would set off another.
            if (toast.warn(Words.printable(Words.ENGLISH.format("error.unexpected", log)))) {
                stack.top().focusLost();
            }
        });
    }

    private void attend() {
        if (stage.isFocused()) {
            stack.top().attended();
        }
    }

    private void acceptDroppedFiles() {
        scene.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(drop -> {
            drop.getDragboard().getFiles().stream().findFirst().ifPresent(file -> navigator.open(file.toPath()));
            drop.setDropCompleted(true);
        });
    }

    private boolean repeats(KeyCode key) {
        return stack.top().repeats(key) || (typing() && isEraser(key));
    }

    private boolean press(KeyEvent key) {
        KeyCode code = key.getCode();
        if (code == KeyCode.F11) {
            stage.setFullScreen(!stage.isFullScreen());
            return true;
        }
        if (stack.top().keyPressed(key)) {
            return true;
        }
        if (!typing()
                && KeyNames.of(key).equals(profile.settings().value().keys().key(GameCommand.MUTE))) {
            toggleMute();
            return true;
        }
        return menuKey(code);
    }

    private boolean menuKey(KeyCode code) {
        if (code == KeyCode.ESCAPE) {
            navigator.back();
            return true;
        }
        // Buttons take Enter by themselves, but not on macOS.
        if (code == KeyCode.ENTER && scene.getFocusOwner() instanceof ButtonBase button) {
            button.fire();
            return true;
        }
        if ((code.isArrowKey() || code == KeyCode.TAB) && !typing()) {
            speaker.play(Sound.MENU);
        }
        return false;
    }

    private void toggleMute() {
        boolean muted = !profile.settings().value().has(Option.MUTED);
        profile.settings().change(settings -> settings.with(Option.MUTED, muted));
        toast.inform(Words.ENGLISH.get(muted ? "sound.off" : "sound.on"));
        speaker.play(Sound.MENU);
    }

    private boolean typing() {
        return scene.getFocusOwner() instanceof TextInputControl;
    }

    private static boolean isEraser(KeyCode key) {
        return key == KeyCode.BACK_SPACE || key == KeyCode.DELETE;
    }
}
