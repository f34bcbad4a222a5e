package snakefx.ui.menu;

import java.util.Optional;
import java.util.function.IntConsumer;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import snakefx.engine.Game;
import snakefx.mode.Setup;
import snakefx.storage.Profile;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.ClipboardText;
import snakefx.ui.Navigator;
import snakefx.ui.Screen;
import snakefx.ui.control.Chooser;
import snakefx.ui.render.BoardView;

/** The new game screen: the options, beside the board that they give. */
public final class NewGameController implements Screen {
    /** Any one seed, so that the preview holds still while options change. */
    private static final long PREVIEW_SEED = 3;

    private final Navigator navigator;
    private final Profile profile;
    private final NewGameModel model;
    private Optional<String> codeError = Optional.empty();

    @FXML
    private Chooser mode;

    @FXML
    private Chooser size;

    @FXML
    private Chooser width;

    @FXML
    private Chooser height;

    @FXML
    private Chooser speed;

    @FXML
    private Chooser apples;

    @FXML
    private TextField code;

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
        code.textProperty().addListener((source, before, text) -> readCode(text));
        mode.requestFocus();
    }

    @Override
    public void refresh() {
        Setup setup = model.setup();
        mode.setValue(Words.get("mode", setup.mode()));
        size.setValue(model.custom() ? Words.get("new-game.custom") : Phrases.size(setup.size()));
        width.setVisible(model.custom());
        width.setValue(Integer.toString(setup.size().width()));
        height.setVisible(model.custom());
        height.setValue(Integer.toString(setup.size().height()));
        speed.setValue(Integer.toString(setup.speed()));
        apples.setValue(Integer.toString(setup.apples()));
        about.setText(
                codeError.orElse(setup.seedChosen() ? Words.get("code.accepted") : Words.get("about", setup.mode())));
        best.setText(Words.format("new-game.best", profile.scores().value().best(setup.category())));
        board.setTheme(profile.settings().value().themeFor(setup.mode()));
        board.show(new Game(setup.rules(), setup.seed().orElse(PREVIEW_SEED)));
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        if (key.getCode() == KeyCode.V && key.isShortcutDown()) {
            code.setText(ClipboardText.get().strip());
            return true;
        }
        boolean start = key.getCode() == KeyCode.ENTER || (key.getCode() == KeyCode.P && !code.isFocused());
        if (start) {
            start();
        }
        return start;
    }

    /** With a bad code, starting would give another game than the one that the player meant. */
    @FXML
    void start() {
        if (codeError.isEmpty()) {
            navigator.play(model.setup());
        } else {
            code.requestFocus();
        }
    }

    private void readCode(String text) {
        model.dropCode();
        codeError = Optional.empty();
        try {
            if (!text.isBlank()) {
                model.useCode(text);
            }
        } catch (IllegalArgumentException e) {
            codeError = Optional.of(Words.printable(Words.format("code.refused", e.getMessage())));
        }
        refresh();
    }

    /** Changing an option makes it another game than the code's. */
    private void connect(Chooser chooser, IntConsumer step) {
        chooser.onStep(by -> {
            code.clear();
            step.accept(by);
            refresh();
        });
    }
}
