package snakefx.ui.screen.base;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.look.Theme;
import snakefx.input.Command;
import snakefx.input.CommandTable;
import snakefx.input.GamepadMap;
import snakefx.input.Key;
import snakefx.player.Option;
import snakefx.player.Settings;
import snakefx.profile.Store;
import snakefx.text.KeyLabels;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.audio.Music;
import snakefx.ui.audio.Speaker;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.control.Hint;

/**
 * The state and the actions of one screen, with no node in them. The screen's controller binds to its properties, and
 * the window sends it commands, frames and the calls below. It all runs on the JavaFX thread.
 */
public abstract class ViewModel {
    protected final Words words;
    protected final Phrases phrases;
    protected final Notifier notifier;
    protected final Speaker speaker;
    protected final Gamepads gamepads;

    /** Work that is run here is cancelled when the screen closes. */
    protected final BackgroundTasks tasks;

    private final ScreenContext context;
    private final List<Runnable> cleanUps = new ArrayList<>();
    private final ObservableValue<Settings> settings;
    private final CommandsBinding commands = new CommandsBinding();
    private final BooleanProperty needsFrames = new SimpleBooleanProperty();
    private final BooleanProperty isOpen = new SimpleBooleanProperty(true);

    protected ViewModel(ScreenContext context) {
        this.context = context;
        words = context.words();
        phrases = words.phrases();
        notifier = context.notifier();
        speaker = context.speaker();
        gamepads = context.gamepads();
        // The table is filled again when the player changes to a gamepad or back, so that the hints follow.
        commands.dependOn(gamepads.inUse(), gamepads.labels());
        tasks = new BackgroundTasks(context::words, notifier);
        settings = observe(context.settings());
    }

    /** Returns the screen's table of commands, as it stands now. */
    public final CommandTable commands() {
        return commands.get();
    }

    /** Returns what the hint bar shows, which follows the table of commands. */
    public final ObservableValue<List<Hint>> hints() {
        return commands.map(table -> table.hints().stream()
                .map(hint -> inWords(hint, table))
                .filter(hint -> !hint.keys().isEmpty())
                .toList());
    }

    /**
     * Returns whether the screen needs frames. The window calls {@link #runFrame} on every pulse for as long as this is
     * true, and is idle otherwise.
     */
    public final ReadOnlyBooleanProperty needsFramesProperty() {
        return needsFrames;
    }

    public final void runFrame() {
        boolean more = false;
        try {
            more = onFrame(now());
        } finally {
            // After an error the frames stop too, or the error would come again with every pulse.
            needsFrames.set(more);
        }
    }

    /** Returns the look of the screen's boards. Its theme dresses the whole window. */
    public ObservableValue<BoardLook> look() {
        return lookIn(Theme.MEADOW);
    }

    /** Returns what the screen wants to be heard. */
    public ObservableValue<MusicCue> music() {
        return new SimpleObjectProperty<>(MusicCue.MENU);
    }

    /** Returns the music that plays in place of the world's, if any does. */
    public Optional<Music> ownMusic() {
        return Optional.empty();
    }

    /** Returns whether the window may tell of what the player has earned while this screen is in view. */
    public boolean allowsAnnouncements() {
        return true;
    }

    /** Returns whether a pasted code may close this screen and start its game. */
    public boolean allowsCodes() {
        return true;
    }

    /** Receives a key before it becomes a command, and returns whether the screen has consumed it. */
    public boolean interceptKey(Key key) {
        return false;
    }

    /** Receives a gamepad's commands before they are carried out, and returns whether the screen has consumed them. */
    public boolean intercept(List<Command> pressed) {
        return false;
    }

    /** Returns whether the screen has a use of its own for a file that was dropped on the window. */
    public boolean openFile(Path file) {
        return false;
    }

    /**
     * Called when the window gains the focus, and when a key is pressed, the mouse moves or the screen changes while it
     * has the focus.
     */
    public void onActivity() {}

    /** Called when another window has taken the focus, or another screen has opened over this one. */
    public void onInactive() {}

    /** Returns whether the window may close. A screen that says no must tell the player why. */
    public boolean prepareToQuit() {
        return true;
    }

    /** Called when the screen is gone for good. */
    public final void close() {
        isOpen.set(false);
        tasks.cancelAll();
        cleanUps.forEach(Runnable::run);
        onClose();
    }

    /** Fills the table of commands. It is filled again when anything given to {@link #commandsDependOn} changes. */
    protected abstract void addCommands(CommandTable table);

    /** Brings the screen up to the time {@code now}, and returns whether it needs another frame. */
    protected boolean onFrame(long now) {
        return false;
    }

    protected void onClose() {}

    protected final void commandsDependOn(Observable... state) {
        commands.dependOn(state);
    }

    protected final void requestFrame() {
        needsFrames.set(true);
    }

    protected final boolean isOpen() {
        return isOpen.get();
    }

    protected final long now() {
        return context.nanos().getAsLong();
    }

    protected final ObservableValue<Settings> settings() {
        return settings;
    }

    protected final boolean isOn(Option option) {
        return settings.getValue().has(option);
    }

    protected final void changeSettings(UnaryOperator<Settings> change) {
        context.settings().change(change);
    }

    /** Returns the look in the theme that the player chose, or in {@code usual} if they chose none. */
    protected final ObservableValue<BoardLook> lookIn(Theme usual) {
        return settings.map(it -> BoardLook.of(it, usual));
    }

    protected final KeyLabels keyLabels() {
        return new KeyLabels(words, settings.getValue().keys());
    }

    /** Follows a value that outlasts the screen until the screen closes, so that the value does not keep it alive. */
    protected final <T> ObservableValue<T> whileOpen(ObservableValue<T> value) {
        return value.when(isOpen);
    }

    /** Returns a stored value as an observable one, which follows the store until the screen closes. */
    protected final <T> ObservableValue<T> observe(Store<T> store) {
        return observe(store, Store::value);
    }

    protected final <T, V> ObservableValue<V> observe(Store<T> store, Function<Store<T>, V> part) {
        var value = new SimpleObjectProperty<V>();
        Runnable update = () -> value.set(part.apply(store));
        Runnable listener = () -> {
            if (Platform.isFxApplicationThread()) {
                update.run();
            } else {
                Platform.runLater(update);
            }
        };
        store.listen(listener);
        cleanUps.add(() -> store.stopListening(listener));
        update.run();
        return value;
    }

    /** Names the keys of some commands, or their buttons while a gamepad is in use. */
    protected final String labelOf(List<? extends Command> some) {
        return labelOf(some, commands());
    }

    private String labelOf(List<? extends Command> some, CommandTable table) {
        return gamepads.inUse().get()
                ? KeyLabels.ofButtons(
                        some, new GamepadMap(table), gamepads.labels().get(), words)
                : keyLabels().of(some);
    }

    private Hint inWords(CommandTable.Hint hint, CommandTable table) {
        Optional<Command> single =
                hint.commands().size() == 1 ? Optional.of(hint.commands().get(0)) : Optional.empty();
        return new Hint(
                labelOf(hint.commands(), table),
                words.format(hint.label(), hint.arguments().toArray()),
                single);
    }

    private final class CommandsBinding extends ObjectBinding<CommandTable> {
        void dependOn(Observable... state) {
            bind(state);
        }

        @Override
        protected CommandTable computeValue() {
            var table = new CommandTable();
            addCommands(table);
            return table;
        }
    }
}
