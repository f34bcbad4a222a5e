package snakefx.ui.screen.settings;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import snakefx.input.GameCommand;
import snakefx.input.KeyMap;
import snakefx.player.Settings;
import snakefx.profile.Store;
import snakefx.text.KeyHints;
import snakefx.text.Words;
import snakefx.ui.control.KeyGrid;
import snakefx.ui.control.MenuEntry;
import snakefx.ui.screen.KeyNames;

/** A button for each action. Once one is pressed, the next key is bound to that action. */
final class KeyBinder {
    private static final List<List<GameCommand>> COLUMNS = List.of(
            GameCommand.FIRST_SET,
            GameCommand.SECOND_SET,
            List.of(GameCommand.PAUSE, GameCommand.RESTART, GameCommand.THEME, GameCommand.MUTE));

    private final Store<Settings> settings;
    private final Consumer<String> say;
    private final Map<GameCommand, MenuEntry> buttons = new LinkedHashMap<>();
    private Optional<GameCommand> waiting = Optional.empty();

    KeyBinder(Store<Settings> settings, Consumer<String> say) {
        this.settings = settings;
        this.say = say;
    }

    void fill(KeyGrid grid) {
        for (int row = 0; row < GameCommand.FIRST_SET.size(); row++) {
            for (List<GameCommand> column : COLUMNS) {
                buttons.put(column.get(row), button(column.get(row)));
            }
        }
        grid.fill(COLUMNS.size(), List.copyOf(buttons.values()));
    }

    void refresh() {
        KeyMap keys = settings.value().keys();
        buttons.forEach((action, button) ->
                button.setNote(waiting.equals(Optional.of(action)) ? "…" : KeyHints.shown(keys.key(action))));
    }

    /** Tells whether it was waiting for this key. */
    boolean take(KeyEvent press) {
        if (waiting.isEmpty()) {
            return false;
        }
        GameCommand action = waiting.get();
        String key = KeyNames.of(press);
        Optional<GameCommand> holder = settings.value().keys().holder(key).filter(other -> other != action);
        if (press.getCode() == KeyCode.ESCAPE) {
            await(Optional.empty());
        } else if (holder.isPresent()) {
            say.accept(Words.ENGLISH.format(
                    "settings.keys.taken", KeyHints.shown(key), Words.ENGLISH.get("action.long", holder.get())));
        } else if (KeyMap.allows(action, key)) {
            settings.change(old -> old.withKeys(old.keys().with(action, key)));
            await(Optional.empty());
        } else {
            say.accept(Words.ENGLISH.get("settings.keys.refused"));
        }
        return true;
    }

    private MenuEntry button(GameCommand action) {
        var button = new MenuEntry();
        button.setText(Words.ENGLISH.get("action", action));
        button.setAccessibleText(Words.ENGLISH.get("action.long", action));
        button.setOnAction(press -> await(Optional.of(action)));
        button.focusedProperty().addListener((source, before, focused) -> {
            await(Optional.empty());
            say.accept(focused ? Words.ENGLISH.get("settings.keys.about") : "");
        });
        return button;
    }

    private void await(Optional<GameCommand> action) {
        waiting = action;
        say.accept(action.map(it -> Words.ENGLISH.format("settings.keys.press", Words.ENGLISH.get("action.long", it)))
                .orElse(Words.ENGLISH.get("settings.keys.about")));
        refresh();
    }
}
