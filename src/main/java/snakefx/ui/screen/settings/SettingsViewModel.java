package snakefx.ui.screen.settings;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import snakefx.common.Choices;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.level.LevelReader;
import snakefx.content.look.Theme;
import snakefx.engine.Game;
import snakefx.input.CommandTable;
import snakefx.input.GameCommand;
import snakefx.input.Key;
import snakefx.input.KeyMap;
import snakefx.input.ScreenCommand;
import snakefx.player.Language;
import snakefx.player.Option;
import snakefx.player.Settings;
import snakefx.ui.audio.Sound;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;

/** The settings. Each change is made and saved at once. */
public final class SettingsViewModel extends ViewModel {
    private static final int VOLUME_STEP = 10;
    private static final List<Optional<Theme>> THEMES = Stream.concat(
                    Stream.of(Optional.<Theme>empty()),
                    Stream.of(Theme.values()).map(Optional::of))
            .toList();
    private static final String SAMPLE = """
        ...........
        .>>>>>@..*.
        ...........
        """;

    private static final List<Optional<Language>> LANGUAGES = Stream.concat(
                    Stream.of(Optional.<Language>empty()),
                    Stream.of(Language.values()).map(Optional::of))
            .toList();

    private final Runnable onCredits;
    private final Runnable onLanguageChanged;
    private final BooleanProperty lacksAudio = new SimpleBooleanProperty();
    private final StringProperty name;
    private final StringProperty about = new SimpleStringProperty("");

    /** The command that the next key will be bound to. */
    private final ObjectProperty<Optional<GameCommand>> commandAwaitingKey =
            new SimpleObjectProperty<>(Optional.empty());

    public SettingsViewModel(ScreenContext context, Runnable onCredits, Runnable onLanguageChanged) {
        super(context);
        this.onCredits = onCredits;
        this.onLanguageChanged = onLanguageChanged;
        tasks.run(speaker::hasDevice, found -> lacksAudio.set(!found));
        name = new SimpleStringProperty(settings().getValue().name().orElse(""));
    }

    /**
     * Returns the options that have a switch. Muting and the window's state have none, because they have their own
     * keys.
     */
    static List<Option> switches() {
        return Stream.of(Option.values())
                .filter(option -> !Set.of(Option.MUTED, Option.MAXIMISED, Option.FULL_SCREEN)
                        .contains(option))
                .toList();
    }

    static BoardFrame sample() {
        return BoardFrame.of(
                new Game(Setup.of(Mode.CLASSIC, LevelReader.parse(SAMPLE, "")).rules(), 0));
    }

    StringProperty name() {
        return name;
    }

    /** Returns a text that explains the setting with the focus, or says why a key was refused. */
    ObservableValue<String> about() {
        return about;
    }

    ObservableValue<String> volume() {
        return settings().map(now -> inPercent(now.volume(), now.loudness()));
    }

    ObservableValue<String> musicVolume() {
        return settings().map(now -> inPercent(now.musicVolume(), now.musicLoudness()));
    }

    ObservableValue<String> theme() {
        return settings()
                .map(now ->
                        now.theme().map(theme -> words.get("theme", theme)).orElse(words.get("settings.theme.own")));
    }

    ObservableValue<String> language() {
        return settings()
                .map(now -> now.language().map(Language::ownName).orElse(words.get("settings.language.system")));
    }

    ObservableValue<Boolean> lacksAudio() {
        return lacksAudio;
    }

    ObservableValue<String> state(Option option) {
        return settings().map(now -> words.get(now.has(option) ? "settings.on" : "settings.off"));
    }

    ObservableValue<String> key(GameCommand command) {
        return commandAwaitingKey.flatMap(waiting -> settings()
                .map(now ->
                        waiting.equals(Optional.of(command)) ? "…" : keyLabels().of(command)));
    }

    /** Called when the focus moves to a setting that {@code text} explains. It ends a wait for a key. */
    void explain(String text) {
        commandAwaitingKey.set(Optional.empty());
        about.set(text);
    }

    /** Saves the typed name. A blank name keeps the last one. */
    void saveName() {
        String typed = name.get().strip();
        if (!typed.isEmpty() && !settings().getValue().name().equals(Optional.of(typed))) {
            changeSettings(old -> old.withName(typed));
        }
    }

    /** Turns the volume up or down. While the sound is muted, either step only ends the mute. */
    void stepVolume(int by) {
        int percent = stepped(settings().getValue().volume(), by);
        changeSettings(old -> old.withVolume(percent).with(Option.MUTED, false));
        speaker.play(Sound.eating(0));
    }

    void stepMusicVolume(int by) {
        int percent = stepped(settings().getValue().musicVolume(), by);
        changeSettings(old -> old.withMusicVolume(percent).with(Option.MUTED, false));
    }

    void stepTheme(int by) {
        Optional<Theme> next = Choices.step(THEMES, settings().getValue().theme(), by);
        changeSettings(old -> old.withTheme(next));
    }

    void stepLanguage(int by) {
        Optional<Language> next = Choices.step(LANGUAGES, settings().getValue().language(), by);
        changeSettings(old -> old.withLanguage(next));
        onLanguageChanged.run();
    }

    void toggle(Option option) {
        boolean on = !isOn(option);
        changeSettings(old -> old.with(option, on));
    }

    void awaitKeyFor(GameCommand command) {
        commandAwaitingKey.set(Optional.of(command));
        about.set(words.format("settings.keys.press", words.get("action.long", command)));
    }

    void resetKeys() {
        changeSettings(old -> old.withKeys(KeyMap.DEFAULT));
        about.set(words.get("settings.keys.were-reset"));
    }

    /** Returns how many gamepads are plugged in, or that none can be used. */
    ObservableValue<String> gamepadState() {
        return whileOpen(gamepads.unavailable())
                .flatMap(failed -> whileOpen(gamepads.attached())
                        .map(all -> failed
                                ? words.get("settings.gamepads.unavailable")
                                : words.format("settings.gamepads", all.size())));
    }

    void showCredits() {
        onCredits.run();
    }

    @Override
    public boolean interceptKey(Key key) {
        Optional<GameCommand> waiting = commandAwaitingKey.get();
        waiting.ifPresent(command -> bind(command, key.name()));
        return waiting.isPresent();
    }

    @Override
    protected void addCommands(CommandTable table) {
        table.hint("hint.choose", ScreenCommand.UP, ScreenCommand.DOWN);
        table.hint("hint.change", ScreenCommand.LEFT, ScreenCommand.RIGHT);
        table.hint("hint.confirm", ScreenCommand.CONFIRM);
        table.hint("hint.back", ScreenCommand.BACK);
    }

    @Override
    protected void onClose() {
        saveName();
    }

    private String inPercent(int volume, double loudness) {
        return loudness == 0 ? words.get("settings.off") : words.format("settings.percent", volume);
    }

    /** Returns the next whole step from a volume, which may itself lie between two steps. */
    private int stepped(int volume, int by) {
        int steps = by > 0 ? volume / VOLUME_STEP + 1 : Math.floorDiv(volume - 1, VOLUME_STEP);
        return isOn(Option.MUTED)
                ? volume
                : Math.max(Settings.VOLUME.min(), Math.min(Settings.VOLUME.max(), steps * VOLUME_STEP));
    }

    private void bind(GameCommand command, String key) {
        Optional<GameCommand> holder =
                settings().getValue().keys().commandBoundTo(key).filter(other -> other != command);
        if (ScreenCommand.BACK.keys().contains(key)) {
            explain(words.get("settings.keys.about"));
        } else if (holder.isPresent()) {
            about.set(words.format(
                    "settings.keys.taken", keyLabels().ofKey(key), words.get("action.long", holder.get())));
        } else if (KeyMap.allows(command, key)) {
            changeSettings(old -> old.withKeys(old.keys().with(command, key)));
            explain(words.get("settings.keys.about"));
        } else {
            about.set(words.get("settings.keys.refused"));
        }
    }
}
