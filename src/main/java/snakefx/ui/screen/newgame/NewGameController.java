package snakefx.ui.screen.newgame;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import snakefx.common.Range;
import snakefx.content.Setup;
import snakefx.content.level.Level;
import snakefx.content.level.LevelDraft;
import snakefx.engine.Game;
import snakefx.profile.Profile;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Chooser;
import snakefx.ui.control.KeyGrid;
import snakefx.ui.screen.ClipboardText;
import snakefx.ui.screen.Later;
import snakefx.ui.screen.Navigator;
import snakefx.ui.screen.Screen;

/** The new game screen: the options, beside the board that they give. */
public final class NewGameController implements Screen {
    /** Any one seed, so that the preview holds still while options change. */
    private static final long PREVIEW_SEED = 3;

    private final Navigator navigator;
    private final Profile profile;
    private final NewGameModel model;
    private final TwistChips chips = new TwistChips();
    private final List<Chooser> seats = new ArrayList<>();
    private Optional<String> codeError = Optional.empty();

    @FXML
    private Chooser mode;

    @FXML
    private Chooser size;

    @FXML
    private Node sides;

    @FXML
    private Chooser width;

    @FXML
    private Chooser height;

    @FXML
    private Chooser speed;

    @FXML
    private Chooser apples;

    @FXML
    private Chooser level;

    @FXML
    private Chooser players;

    @FXML
    private Pane rivals;

    @FXML
    private KeyGrid twists;

    @FXML
    private TextField code;

    @FXML
    private Button edit;

    @FXML
    private Button watch;

    @FXML
    private BoardView board;

    @FXML
    private Label about;

    @FXML
    private Label best;

    public NewGameController(Navigator navigator, Profile profile) {
        this.navigator = navigator;
        this.profile = profile;
        this.model = new NewGameModel(profile.settings().value().lastGame());
    }

    @Override
    public void opened() {
        connect(mode, model::stepMode);
        connect(size, model::stepSize);
        connect(width, model::stepWidth);
        connect(height, model::stepHeight);
        connect(speed, model::stepSpeed);
        connect(apples, model::stepApples);
        connect(level, model::stepLevel);
        connect(players, model::stepPlayers);
        IntStream.range(0, Range.SNAKES.max() - 1).forEach(this::addSeat);
        chips.fill(twists, twist -> change(() -> model.toggle(twist)), this::refresh);
        code.textProperty().addListener((source, before, text) -> readCode(text));
        mode.requestFocus();
        listLevels(Optional.empty());
    }

    @Override
    public void refresh() {
        showOptions(model.options());
        board.follow(profile.settings().value(), model.options().mode());
        Optional<Setup> setup = playable();
        board.setVisible(setup.isPresent());
        best.setText(setup.map(this::stakes).orElse(""));
        setup.ifPresent(it -> board.show(new Game(it.rules(), it.seed().orElse(PREVIEW_SEED))));
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        if (key.getCode() == KeyCode.V && key.isShortcutDown()) {
            code.setText(ClipboardText.get().strip());
            return true;
        }
        boolean start = (key.getCode() == KeyCode.ENTER && !edit.isFocused() && !watch.isFocused())
                || (key.getCode() == KeyCode.P && !code.isFocused());
        if (start) {
            start();
        }
        return start;
    }

    /** With a bad code, starting would give another game than the one that the player meant. */
    @FXML
    void start() {
        if (codeError.isEmpty()) {
            playable().ifPresentOrElse(navigator::play, () -> navigator.warn(about.getText()));
        } else {
            code.requestFocus();
        }
    }

    @FXML
    void watch() {
        playable()
                .ifPresentOrElse(
                        setup -> navigator.autopilot(setup.against(List.of())), () -> navigator.warn(about.getText()));
    }

    /** A file that cannot be read as a level is left alone, and a new level is begun. */
    @FXML
    void edit() {
        LevelChoice choice = model.level();
        navigator.edit(
                choice.level()
                        .map(LevelDraft::of)
                        .orElse(LevelDraft.blank(model.options().size())),
                choice.file().filter(file -> choice.level().isPresent()),
                saved -> listLevels(Optional.of(saved)));
    }

    private void showOptions(Setup options) {
        LevelChoice choice = model.level();
        boolean open = choice.equals(LevelChoice.OPEN);
        mode.setValue(Words.ENGLISH.get("mode", options.mode()));
        size.setDisable(!open);
        size.setValue(
                open && model.custom()
                        ? Words.ENGLISH.get("new-game.custom")
                        : Phrases.size(choice.level().map(Level::size).orElse(options.size())));
        sides.setVisible(open && model.custom());
        width.setValue(Integer.toString(options.size().width()));
        height.setValue(Integer.toString(options.size().height()));
        speed.setValue(Integer.toString(options.speed()));
        apples.setValue(Integer.toString(options.apples()));
        level.setValue(Words.printable(choice.name()));
        players.setValue(Integer.toString(model.rivals().size() + 1));
        rivals.setVisible(!model.rivals().isEmpty());
        for (int i = 0; i < seats.size(); i++) {
            seats.get(i).setVisible(i < model.rivals().size());
            seats.get(i)
                    .setValue(
                            i < model.rivals().size()
                                    ? Words.ENGLISH.get("seat", model.rivals().get(i))
                                    : "");
        }
        edit.setText(Words.ENGLISH.get(
                choice.level().isEmpty()
                        ? "new-game.draw"
                        : choice.file().isPresent() ? "new-game.edit" : "new-game.copy"));
        chips.show(model.twists());
    }

    /** Also says what the game is about, or else why it cannot be played. */
    private Optional<Setup> playable() {
        try {
            Setup setup = model.setup();
            about.setText(codeError.orElseGet(() -> describe(setup)));
            return Optional.of(setup);
        } catch (IllegalArgumentException e) {
            about.setText(Words.printable(Words.ENGLISH.format("new-game.refused", e.getMessage())));
            return Optional.empty();
        }
    }

    private String describe(Setup setup) {
        return chips.focused()
                .map(Words.ENGLISH.phrases()::rule)
                .or(() -> Optional.of(Words.ENGLISH.get("code.accepted")).filter(it -> model.coded()))
                .orElse(
                        setup.level().isPresent()
                                ? Words.ENGLISH.get("about.level")
                                : Words.ENGLISH.get("about", setup.mode()));
    }

    private String stakes(Setup setup) {
        return setup.isMatch()
                ? Words.ENGLISH.get("new-game.match")
                : Words.ENGLISH.format("new-game.best", profile.scores().value().best(setup.category()));
    }

    private void addSeat(int index) {
        var seat = new Chooser();
        seat.setName(Integer.toString(index + 2));
        connect(seat, by -> model.stepRival(index, by));
        HBox.setHgrow(seat, Priority.ALWAYS);
        seats.add(seat);
        rivals.getChildren().add(seat);
    }

    private void listLevels(Optional<Path> wanted) {
        Later.then(profile.levels().list(), own -> {
            model.offer(own, wanted);
            refresh();
        });
    }

    private void readCode(String text) {
        model.dropCode();
        codeError = Optional.empty();
        try {
            if (!text.isBlank()) {
                model.useCode(text);
            }
        } catch (IllegalArgumentException e) {
            codeError = Optional.of(Words.printable(Words.ENGLISH.format("code.refused", e.getMessage())));
        }
        refresh();
    }

    private void connect(Chooser chooser, IntConsumer step) {
        chooser.onStep(by -> change(() -> step.accept(by)));
    }

    /** Changing an option makes it another game than the code's. */
    private void change(Runnable change) {
        code.clear();
        change.run();
        refresh();
    }
}
