package snakefx.ui.window;

import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.stage.Stage;
import snakefx.life.Pattern;
import snakefx.life.Rule;
import snakefx.mode.Setup;
import snakefx.player.Score;
import snakefx.run.Session;
import snakefx.storage.Profile;
import snakefx.text.Words;
import snakefx.ui.FileDialogs;
import snakefx.ui.Navigator;
import snakefx.ui.audio.Speaker;
import snakefx.ui.life.LifeController;
import snakefx.ui.life.LifeDialogs;
import snakefx.ui.menu.HelpController;
import snakefx.ui.menu.HomeController;
import snakefx.ui.menu.NewGameController;
import snakefx.ui.menu.ScoresController;
import snakefx.ui.play.PlayController;
import snakefx.ui.play.ResultController;

/** Pairs each FXML file with its controller, and hands that what it needs. */
record Screens(
        Stage stage,
        ScreenStack stack,
        Toast toast,
        Profile profile,
        Speaker speaker,
        FileDialogs files,
        LongSupplier nanos)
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
    public void life(Optional<Pattern> pattern, Optional<Rule> rule) {
        var sandbox = new LifeController(this, profile, files, nanos);
        stack.push("life", sandbox, new LifeDialogs());
        sandbox.start(pattern, rule);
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
        toast.inform(Words.printable(message));
    }

    @Override
    public void warn(String message) {
        toast.warn(Words.printable(message));
    }
}
