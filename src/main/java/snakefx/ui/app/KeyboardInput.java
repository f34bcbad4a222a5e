package snakefx.ui.app;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import snakefx.input.Command;
import snakefx.input.Key;
import snakefx.input.KeyMap;
import snakefx.input.KeyboardLayout;
import snakefx.ui.screen.base.ViewModel;

/**
 * Turns the window's key events into commands, before any control sees them. A key that gave a command does not also
 * type its letter. One that is still held when the screen changes does nothing on the next screen.
 */
final class KeyboardInput {
    private static final Set<String> REPEAT_IN_TEXT = Set.of("Backspace", "Delete", "Left", "Right");

    private final CommandDispatcher dispatcher;
    private final Supplier<KeyMap> keyMap;
    private final KeyboardLayout layout = new KeyboardLayout(Locale.getDefault());

    /** The keys that are down, each with the screen that it went down on. */
    private final Map<String, Optional<ViewModel>> held = new HashMap<>();

    private boolean lastWasUsed;

    KeyboardInput(CommandDispatcher dispatcher, Supplier<KeyMap> keyMap) {
        this.dispatcher = dispatcher;
        this.keyMap = keyMap;
    }

    void attach(Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        scene.addEventFilter(KeyEvent.KEY_TYPED, this::typed);
        scene.addEventFilter(KeyEvent.KEY_RELEASED, this::released);
    }

    /** Forgets which keys are down, because releases go unseen while another window has the focus. */
    void forgetHeldKeys() {
        held.clear();
    }

    private void pressed(KeyEvent event) {
        Key key = keyOf(event);
        Optional<ViewModel> screen = dispatcher.stack().top();
        Optional<Optional<ViewModel>> pressedOn = Optional.ofNullable(held.putIfAbsent(identity(event), screen));
        boolean counts =
                pressedOn.map(first -> first.equals(screen) && repeats(key)).orElse(true);
        lastWasUsed = !counts
                || screen.filter(it -> it.interceptKey(key)).isPresent()
                || dispatcher.dispatch(commandsOf(key));
        if (lastWasUsed) {
            event.consume();
        }
    }

    /** Handles a typed sign. On some systems only this event tells which sign a key gives with Shift. */
    private void typed(KeyEvent event) {
        String text = event.getCharacter();
        boolean mayBeCommand = !lastWasUsed && KeyboardLayout.isSign(text);
        if (lastWasUsed
                || (mayBeCommand
                        && dispatcher.dispatch(
                                commandsOf(layout.key(Optional.empty(), text, event.isShortcutDown(), false))))) {
            event.consume();
        }
    }

    private void released(KeyEvent event) {
        held.remove(identity(event));
        lastWasUsed = false;
        dispatcher.release(commandsOf(keyOf(event)));
    }

    private boolean repeats(Key key) {
        return isText(key) ? REPEAT_IN_TEXT.contains(key.name()) : dispatcher.repeats(commandsOf(key));
    }

    private List<Command> commandsOf(Key key) {
        return isText(key) ? List.of() : keyMap.get().commands(key);
    }

    /**
     * Returns the key of an event. On Windows AltGr comes as Ctrl with Alt, and types a character, so that pair is no
     * shortcut.
     */
    private Key keyOf(KeyEvent event) {
        return layout.key(
                nameOf(event.getCode()),
                event.getText(),
                event.isShortcutDown() && !event.isAltDown(),
                event.isShiftDown());
    }

    /** Returns a key's name. The letters of other scripts have no code, and so no name. */
    private static Optional<String> nameOf(KeyCode code) {
        return Optional.of(code)
                .filter(it -> it != KeyCode.UNDEFINED)
                .map(it -> switch (it) {
                    case KP_UP -> KeyCode.UP;
                    case KP_LEFT -> KeyCode.LEFT;
                    case KP_DOWN -> KeyCode.DOWN;
                    case KP_RIGHT -> KeyCode.RIGHT;
                    default -> it;
                })
                .map(KeyCode::getName);
    }

    /** Returns what a key's press and its release have in common. */
    private static String identity(KeyEvent event) {
        return nameOf(event.getCode()).orElse(event.getText().toLowerCase(Locale.ROOT));
    }

    private boolean isText(Key key) {
        return dispatcher.isTyping() && key.editsText();
    }
}
