package snakefx.ui.screen.settings;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.Theme;
import snakefx.content.level.LevelReader;
import snakefx.engine.Game;
import snakefx.input.KeyMap;
import snakefx.player.Option;
import snakefx.player.Settings;
import snakefx.profile.Profile;
import snakefx.profile.Store;
import snakefx.text.Words;
import snakefx.ui.audio.Sound;
import snakefx.ui.audio.Speaker;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Chooser;
import snakefx.ui.control.KeyGrid;
import snakefx.ui.screen.Navigator;
import snakefx.ui.screen.Screen;

/** The settings. Each change is made and saved at once. */
public final class SettingsController implements Screen {
    private static final int VOLUME_STEP = 10;
    private static final List<Optional<Theme>> THEMES = Stream.concat(
                    Stream.of(Optional.<Theme>empty()),
                    Stream.of(Theme.values()).map(Optional::of))
            .toList();

    private final Navigator navigator;
    private final Store<Settings> settings;
    private final Speaker speaker;
    private final KeyBinder binder;
    private final Map<Option, Chooser> switches = new EnumMap<>(Option.class);
    private final Game sample =
            new Game(Setup.of(Mode.CLASSIC, LevelReader.parse("""
            ...........
            .>>>>>@..*.
            ...........
            """, "")).rules(), 0);

    @FXML
    private TextField name;

    @FXML
    private Chooser volume;

    @FXML
    private Chooser theme;

    @FXML
    private Pane options;

    @FXML
    private BoardView board;

    @FXML
    private KeyGrid keys;

    @FXML
    private Label about;

    public SettingsController(Navigator navigator, Profile profile, Speaker speaker) {
        this.navigator = navigator;
        this.settings = profile.settings();
        this.speaker = speaker;
        this.binder = new KeyBinder(settings, this::say);
    }

    @Override
    public void opened() {
        name.setText(settings.value().name().orElse(""));
        name.focusedProperty().addListener((source, before, focused) -> takeName());
        volume.onStep(this::stepVolume);
        theme.onStep(by -> {
            Optional<Theme> next = Chooser.step(THEMES, settings.value().theme(), by);
            settings.change(old -> old.withTheme(next));
        });
        explain(name, "settings.name.about");
        explain(volume, "settings.volume.about");
        explain(theme, "settings.theme.about");
        Stream.of(Option.values()).filter(option -> option != Option.MUTED).forEach(this::addSwitch);
        binder.fill(keys);
        volume.requestFocus();
    }

    @Override
    public void refresh() {
        Settings now = settings.value();
        volume.setValue(
                now.loudness() == 0
                        ? Words.ENGLISH.get("settings.off")
                        : Words.ENGLISH.format("settings.percent", now.volume()));
        theme.setValue(
                now.theme().map(it -> Words.ENGLISH.get("theme", it)).orElse(Words.ENGLISH.get("settings.theme.own")));
        switches.forEach((option, chooser) ->
                chooser.setValue(Words.ENGLISH.get(now.has(option) ? "settings.on" : "settings.off")));
        binder.refresh();
        board.follow(now, Mode.CLASSIC);
        board.show(sample);
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        if (key.getCode() == KeyCode.ENTER && name.isFocused()) {
            volume.requestFocus();
            return true;
        }
        return binder.take(key);
    }

    @Override
    public void closed() {
        takeName();
    }

    @FXML
    void resetKeys() {
        settings.change(old -> old.withKeys(KeyMap.USUAL));
        say(Words.ENGLISH.get("settings.keys.were-reset"));
    }

    @FXML
    void credits() {
        navigator.credits();
    }

    /** Turning it up or down also ends a mute. */
    private void stepVolume(int by) {
        Settings now = settings.value();
        int wanted = now.has(Option.MUTED) ? now.volume() : now.volume() + by * VOLUME_STEP;
        int percent = Math.max(Settings.VOLUME.min(), Math.min(Settings.VOLUME.max(), wanted));
        settings.change(old -> old.withVolume(percent).with(Option.MUTED, false));
        speaker.play(Sound.eating(0));
    }

    private void addSwitch(Option option) {
        var chooser = new Chooser();
        chooser.setName(Words.ENGLISH.get("option", option));
        chooser.onStep(by -> {
            boolean on = !settings.value().has(option);
            settings.change(old -> old.with(option, on));
        });
        explain(chooser, "option.about." + option.id());
        switches.put(option, chooser);
        options.getChildren().add(chooser);
    }

    private void explain(Node control, String key) {
        control.setAccessibleHelp(Words.ENGLISH.get(key));
        control.focusedProperty().addListener((source, before, focused) -> say(focused ? Words.ENGLISH.get(key) : ""));
    }

    private void say(String text) {
        about.setText(text);
    }

    /** A blank name keeps the last one. */
    private void takeName() {
        String typed = name.getText().strip();
        if (!typed.isEmpty() && !settings.value().name().equals(Optional.of(typed))) {
            settings.change(old -> old.withName(typed));
        }
    }
}
