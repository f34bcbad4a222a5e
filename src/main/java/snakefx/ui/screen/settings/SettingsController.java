package snakefx.ui.screen.settings;

import java.util.List;
import java.util.ResourceBundle;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Pane;
import snakefx.input.GameCommand;
import snakefx.input.ScreenCommand;
import snakefx.player.Option;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Chooser;
import snakefx.ui.control.CommandEvent;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.KeyGrid;
import snakefx.ui.control.MenuEntry;

/** Binds {@code settings.fxml}. */
public final class SettingsController {
    private static final List<List<GameCommand>> KEY_COLUMNS = List.of(
            GameCommand.MAIN_SET,
            GameCommand.ALTERNATE_SET,
            List.of(GameCommand.PAUSE, GameCommand.RESTART, GameCommand.THEME, GameCommand.MUTE));

    private final SettingsViewModel model;
    private final boolean opensAtTheLanguage;

    @FXML
    private ResourceBundle resources;

    @FXML
    private TextField name;

    @FXML
    private Chooser volume;

    @FXML
    private Chooser music;

    @FXML
    private Chooser theme;

    @FXML
    private Chooser language;

    @FXML
    private Node noAudio;

    @FXML
    private Pane options;

    @FXML
    private BoardView board;

    @FXML
    private KeyGrid keys;

    @FXML
    private Button resetKeys;

    @FXML
    private Button credits;

    @FXML
    private Label about;

    @FXML
    private Label gamepads;

    @FXML
    private HintBar hints;

    public SettingsController(SettingsViewModel model, boolean opensAtTheLanguage) {
        this.model = model;
        this.opensAtTheLanguage = opensAtTheLanguage;
    }

    @FXML
    void initialize() {
        name.textProperty().bindBidirectional(model.name());
        name.focusedProperty().subscribe((before, focused) -> model.saveName());
        name.addEventHandler(
                CommandEvent.GIVEN, event -> event.handle(List.of(ScreenCommand.CONFIRM), volume::requestFocus));
        gamepads.textProperty().bind(model.gamepadState());
        volume.bind(model.volume(), model::stepVolume);
        music.bind(model.musicVolume(), model::stepMusicVolume);
        theme.bind(model.theme(), model::stepTheme);
        language.bind(model.language(), model::stepLanguage);
        noAudio.visibleProperty().bind(model.lacksAudio());
        explain(language, "settings.language.about");
        explain(name, "settings.name.about");
        explain(volume, "settings.volume.about");
        explain(music, "settings.music.about");
        explain(theme, "settings.theme.about");
        options.getChildren()
                .addAll(
                        options.getChildren().indexOf(language),
                        SettingsViewModel.switches().stream().map(this::chooser).toList());
        keys.fill(
                KEY_COLUMNS.size(),
                Stream.concat(
                                IntStream.range(0, GameCommand.MAIN_SET.size())
                                        .boxed()
                                        .flatMap(row -> KEY_COLUMNS.stream().map(column -> column.get(row))),
                                Stream.of(GameCommand.DASH))
                        .map(this::keyButton)
                        .toList());
        resetKeys.setOnAction(press -> model.resetKeys());
        credits.setOnAction(press -> model.showCredits());
        board.lookProperty().bind(model.look());
        board.frameProperty().set(SettingsViewModel.sample());
        about.textProperty().bind(model.about());
        hints.bind(model.hints());
        Focus.request(opensAtTheLanguage ? language : volume);
    }

    private Chooser chooser(Option option) {
        var chooser = new Chooser();
        chooser.setName(resources.getString("option." + option.id()));
        chooser.bind(model.state(option), by -> model.toggle(option));
        explain(chooser, "option.about." + option.id());
        return chooser;
    }

    private MenuEntry keyButton(GameCommand command) {
        var button = new MenuEntry();
        button.setText(resources.getString("action." + command.id()));
        button.setAccessibleText(resources.getString("action.long." + command.id()));
        button.noteProperty().bind(model.key(command));
        button.setOnAction(press -> model.awaitKeyFor(command));
        explain(button, "settings.keys.about");
        return button;
    }

    private void explain(Node control, String key) {
        if (!control.accessibleHelpProperty().isBound()) {
            control.setAccessibleHelp(resources.getString(key));
        }
        control.focusedProperty()
                .subscribe((before, focused) -> model.explain(focused ? resources.getString(key) : ""));
    }
}
