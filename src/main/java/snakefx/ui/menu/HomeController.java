package snakefx.ui.menu;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import snakefx.engine.Game;
import snakefx.mode.Category;
import snakefx.mode.LevelReader;
import snakefx.mode.Mode;
import snakefx.mode.Setup;
import snakefx.player.Settings;
import snakefx.storage.Profile;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.Navigator;
import snakefx.ui.Screen;
import snakefx.ui.control.MenuEntry;
import snakefx.ui.render.BoardView;

/** The home menu. */
public final class HomeController implements Screen {
    private static final String PICTURE = """
            ............
            ............
            ..>>>>@..*..
            ..^.........
            ..^.........
            ..^.........
            ..^<<<<<....
            .......^....
            .>>>>>>^....
            .^........v.
            .^........v.
            .^<<<<<<<<<.
            ............
            """;

    private final Navigator navigator;
    private final Profile profile;
    private final Game picture =
            new Game(Setup.of(Mode.CLASSIC, LevelReader.parse(PICTURE, "")).rules(), 0);

    @FXML
    private MenuEntry play;

    @FXML
    private MenuEntry scores;

    @FXML
    private BoardView board;

    public HomeController(Navigator navigator, Profile profile) {
        this.navigator = navigator;
        this.profile = profile;
    }

    @Override
    public void opened() {
        play.requestFocus();
    }

    @Override
    public void refresh() {
        Settings settings = profile.settings().value();
        Category category = settings.lastGame().category();
        int best = profile.scores().value().best(category);
        play.setNote(Phrases.brief(category));
        scores.setNote(best == 0 ? "" : Words.format("home.best", best));
        board.setTheme(settings.themeFor(Mode.CLASSIC));
        board.show(picture);
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        if (key.getCode() == KeyCode.P) {
            play();
        }
        // There is nothing to go back to.
        return key.getCode() == KeyCode.P || key.getCode() == KeyCode.ESCAPE;
    }

    @FXML
    void play() {
        navigator.play(profile.settings().value().lastGame());
    }

    @FXML
    void newGame() {
        navigator.newGame();
    }

    @FXML
    void scores() {
        navigator.scores();
    }

    @FXML
    void life() {
        navigator.life(Optional.empty(), Optional.empty());
    }

    @FXML
    void help() {
        navigator.help();
    }

    @FXML
    void quit() {
        navigator.quit();
    }
}
