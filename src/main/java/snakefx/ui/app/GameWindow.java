package snakefx.ui.app;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import snakefx.input.CommandTable;
import snakefx.input.GameCommand;
import snakefx.input.ScreenCommand;
import snakefx.player.Option;
import snakefx.player.Reward;
import snakefx.profile.Profile;
import snakefx.text.RewardNote;
import snakefx.ui.audio.MusicOutput;
import snakefx.ui.audio.Sound;
import snakefx.ui.audio.SoundOutput;
import snakefx.ui.audio.Speaker;
import snakefx.ui.board.Backdrop;
import snakefx.ui.control.CommandEvent;
import snakefx.ui.gamepad.GamepadEvent;
import snakefx.ui.screen.base.Gamepads;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;
import snakefx.ui.screen.system.ClipboardText;
import snakefx.ui.screen.system.FileDialogs;

/** The one window. It joins the stage, the screens and the input, and has the commands that work everywhere. */
public final class GameWindow {
    private final Stage stage;
    private final Profile profile;
    private final ScreenContext context;
    private final Speaker speaker;
    private final MusicOutput music;
    private final Scene scene;
    private final Notifications notifications = new Notifications();
    private final ScreenStack stack;
    private final Router router;
    private final CommandDispatcher dispatcher;
    private final Gamepads gamepads = new Gamepads();
    private final GamepadInput gamepadInput;

    /** Creates the window. {@code nanos} is the steady clock that paces play. */
    public GameWindow(
            Stage stage,
            Profile profile,
            Locale system,
            SoundOutput output,
            MusicOutput music,
            FileDialogs files,
            LongSupplier nanos) {
        this.stage = stage;
        this.profile = profile;
        this.music = music;
        speaker = new SettingsSpeaker(output, profile.settings());
        context = new ScreenContext(system, profile.settings(), notifications, speaker, gamepads, nanos);
        var host = new StackPane();
        var backdrop = new Backdrop();
        scene = StageSetup.apply(
                stage,
                new StackPane(backdrop, host, notifications.node()),
                context.words().get("title"),
                profile.settings());
        stack = new ScreenStack(host, context::words);
        WindowDressing.attach(backdrop, stack.topProperty());
        router = new Router(stack, context, profile, files, stage::close);
        dispatcher = new CommandDispatcher(scene, stack, windowCommands(), speaker);
        gamepadInput = new GamepadInput(dispatcher, context);
    }

    public void open(Consumer<Router> firstScreen) {
        listenToInput();
        acceptDroppedFiles();
        stage.setOnCloseRequest(request -> {
            if (!stack.prepareToQuit()) {
                request.consume();
            }
        });
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> stack.clear());
        profile.problems()
                .listen(problem -> Platform.runLater(
                        () -> notifications.warn(context.words().format(problem.message()))));
        profile.awards().listen(() -> Platform.runLater(this::announceRewards));
        stack.onChange(() -> Platform.runLater(this::announceRewards));
        Soundtrack.attach(music, stack.topProperty(), stage, profile.settings());
        firstScreen.accept(router);
        stage.show();

        // The scores come last, so that a long list of runs cannot hold up the window.
        profile.loadProgress();
    }

    /** Takes what a gamepad did. Any thread may call this. */
    public void handle(GamepadEvent event) {
        Platform.runLater(() -> gamepadInput.handle(event));
    }

    /** Logs an error that nothing caught, on any thread. A run is paused, which saves it, and the player is told. */
    public void handleUncaughtError(Throwable error) {
        String message = context.words().format("error.unexpected", profile.log(error));
        Platform.runLater(() -> {
            // An error in pausing would otherwise set off another, without end.
            if (!notifications.isShowing(message)) {
                notifications.warn(message);
                stack.top().ifPresent(ViewModel::onInactive);
            }
        });
    }

    /** Tells of what the player has earned where no result shows it, such as in a match or in the editor. */
    private void announceRewards() {
        List<Reward> earned = profile.awards().value().unannounced();
        if (!earned.isEmpty()
                && stack.top().filter(ViewModel::allowsAnnouncements).isPresent()) {
            profile.awards().change(old -> old.announced(earned));
            notifications.announce(context.words()
                    .format(
                            "reward.news",
                            RewardNote.of(earned.get(0), context.words()).name(),
                            earned.size() - 1));
            speaker.play(Sound.UNLOCK);
        }
    }

    private void listenToInput() {

        var keyboard =
                new KeyboardInput(dispatcher, () -> profile.settings().value().keys());
        keyboard.attach(scene);
        scene.addEventHandler(CommandEvent.REQUESTED, event -> {
            dispatcher.dispatch(List.of(event.command()));
            dispatcher.release(List.of(event.command()));
        });
        stage.focusedProperty().subscribe((before, focused) -> {
            if (!focused) {
                keyboard.forgetHeldKeys();
                stack.top().ifPresent(ViewModel::onInactive);
            }
            noteActivity();
        });
        stack.onChange(this::noteActivity);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            gamepads.inUse().set(false);
            noteActivity();
        });
        scene.addEventFilter(MouseEvent.MOUSE_MOVED, move -> noteActivity());
    }

    private CommandTable windowCommands() {
        var table = new CommandTable();
        table.on(ScreenCommand.FULL_SCREEN, () -> stage.setFullScreen(!stage.isFullScreen()));
        table.on(ScreenCommand.BACK, router::back);
        table.on(ScreenCommand.PASTE, () -> router.openCode(ClipboardText.get()));
        table.on(GameCommand.MUTE, this::toggleMute);
        return table;
    }

    private void noteActivity() {
        if (stage.isFocused()) {
            stack.top().ifPresent(ViewModel::onActivity);
        }
    }

    private void acceptDroppedFiles() {
        scene.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles()) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(drop -> {
            drop.getDragboard().getFiles().stream().findFirst().ifPresent(file -> router.openFile(file.toPath()));
            drop.setDropCompleted(true);
        });
    }

    private void toggleMute() {
        boolean muted = !profile.settings().value().has(Option.MUTED);
        profile.settings().change(settings -> settings.with(Option.MUTED, muted));
        notifications.inform(context.words().get(muted ? "sound.off" : "sound.on"));
        speaker.play(Sound.MENU);
    }
}
