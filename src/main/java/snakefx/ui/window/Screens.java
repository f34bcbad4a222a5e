package snakefx.ui.window;

import java.util.function.LongSupplier;
import javafx.stage.Stage;
import snakefx.mode.Setup;
import snakefx.player.Score;
import snakefx.run.Session;
import snakefx.storage.Profile;
import snakefx.ui.Navigator;
import snakefx.ui.audio.Speaker;
import snakefx.ui.menu.HelpController;
import snakefx.ui.menu.HomeController;
import snakefx.ui.menu.NewGameController;
import snakefx.ui.menu.ScoresController;
import snakefx.ui.play.PlayController;
import snakefx.ui.play.ResultController;

/** Pairs each FXML file with its controller, and hands that what it needs. */
record Screens(Stage stage, ScreenStack stack, Toast toast, Profile profile, Speaker speaker, LongSupplier nanos)
        implements Navigator {
    @Override
    public void home() {
        stack.replace("home", new HomeController(this, profile));
    }

    @Override
    public void newGame() {
        stack.push("new-game", new NewGameController(this, profile));
    }

    @Override
    public void play(Setup setup) {
        stack.replace("play", new PlayController(setup, this, profile, speaker, nanos));
    }

    @Override
    public void result(Session finished, Score score) {
        stack.replace("result", new ResultController(finished, score, this, profile, speaker, nanos));
    }

    @Override
    public void scores() {
        stack.push("scores", new ScoresController(this, profile));
    }

    @Override
    public void help() {
        stack.push("help", new HelpController(profile));
    }

    @Override
    public void back() {
        if (!stack.pop()) {
            home();
        }
    }

    @Override
    public void quit() {
        stage.close();
    }

    @Override
    public void announce(String message) {
        toast.inform(message);
    }
}
