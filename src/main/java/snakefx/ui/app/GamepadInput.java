package snakefx.ui.app;

import java.util.List;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import snakefx.input.Command;
import snakefx.input.Device;
import snakefx.input.GamepadMap;
import snakefx.ui.control.Focus;
import snakefx.ui.gamepad.GamepadEvent;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** Turns what gamepads do into commands, on the JavaFX thread. Buttons count only while the window has the focus. */
final class GamepadInput {
    private static final Duration FIRST_REPEAT = Duration.millis(400);
    private static final Duration NEXT_REPEAT = Duration.millis(90);

    private final CommandDispatcher dispatcher;
    private final ScreenContext context;
    private final PauseTransition repeat = new PauseTransition();

    GamepadInput(CommandDispatcher dispatcher, ScreenContext context) {
        this.dispatcher = dispatcher;
        this.context = context;
        dispatcher.stack().onChange(repeat::stop);
    }

    void handle(GamepadEvent event) {
        if (event instanceof GamepadEvent.Started started) {
            context.gamepads().unavailable().set(!started.works());
        } else if (event instanceof GamepadEvent.Attached attached) {
            plug(attached.gamepad(), attached.isAttached());
        } else if (event instanceof GamepadEvent.Button button) {
            repeat.stop();
            List<Command> commands =
                    new GamepadMap(dispatcher.screenCommands()).commands(button.gamepad(), button.button());
            if (!button.isDown()) {
                dispatcher.release(commands);
            } else if (dispatcher.scene().getWindow().isFocused()) {
                context.gamepads().labels().set(button.labels());
                context.gamepads().inUse().set(true);
                press(commands, FIRST_REPEAT);
            }
        }
    }

    private void plug(Device gamepad, boolean isAttached) {
        repeat.stop();
        context.gamepads().setAttached(gamepad, isAttached);
        if (!isAttached) {
            context.gamepads().inUse().set(false);
            context.notifier()
                    .inform(context.words()
                            .format("gamepad.pulled", context.words().get("device", gamepad)));
            dispatcher.stack().top().ifPresent(ViewModel::onInactive);
        }
    }

    private void press(List<Command> commands, Duration untilRepeat) {
        Optional<ViewModel> screen = dispatcher.stack().top();
        if (dispatcher.repeats(commands)) {
            repeat.setDuration(untilRepeat);
            repeat.setOnFinished(done -> press(commands, NEXT_REPEAT));
            repeat.playFromStart();
        }
        screen.ifPresent(ViewModel::onActivity);
        if (screen.filter(it -> it.intercept(commands)).isEmpty() && !dispatcher.dispatch(commands)) {
            // JavaFX moves the focus among plain controls only for keys.
            commands.stream()
                    .flatMap(command -> command.direction().stream())
                    .findFirst()
                    .ifPresent(way -> Focus.move(dispatcher.scene().getRoot(), way.dx() + way.dy()));
        }
    }
}
