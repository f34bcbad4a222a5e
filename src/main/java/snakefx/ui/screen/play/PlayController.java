package snakefx.ui.screen.play;

import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import snakefx.content.Setup;
import snakefx.content.Theme;
import snakefx.engine.state.GameView;
import snakefx.input.GameCommand;
import snakefx.profile.Profile;
import snakefx.replay.Replay;
import snakefx.session.Phase;
import snakefx.session.PlayFlow;
import snakefx.session.RestartGuard;
import snakefx.text.KeyHints;
import snakefx.text.Words;
import snakefx.ui.audio.Speaker;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.MenuColumn;
import snakefx.ui.control.MenuEntry;
import snakefx.ui.screen.FrameLoop;
import snakefx.ui.screen.KeyNames;
import snakefx.ui.screen.Navigator;
import snakefx.ui.screen.Screen;

/** The play screen: routes keys, shows the prompts, and draws a frame for each pulse. */
public final class PlayController implements Screen {
    private final Setup setup;
    private final Runnable onFinished;
    private final Navigator navigator;
    private final Profile profile;
    private final KeyHints keys;
    private final PlayModel model;
    private final FrameLoop loop;
    private final RestartGuard restartKey = new RestartGuard();

    @FXML
    private Hud hudController;

    @FXML
    private BoardView board;

    @FXML
    private StackPane prompts;

    @FXML
    private Node readyPrompt;

    @FXML
    private Label rules;

    @FXML
    private Label ready;

    @FXML
    private Label count;

    @FXML
    private MenuEntry resume;

    @FXML
    private Label restartText;

    @FXML
    private Node restartPrompt;

    @FXML
    private Node restartBar;

    @FXML
    private Node pauseOverlay;

    @FXML
    private MenuColumn pauseMenu;

    @FXML
    private HintBar hints;

    public PlayController(
            PlayFlow occasion,
            Runnable onFinished,
            Navigator navigator,
            Profile profile,
            Speaker speaker,
            LongSupplier nanos) {
        this.onFinished = onFinished;
        this.setup = occasion.run().setup();
        this.navigator = navigator;
        this.profile = profile;
        this.keys = new KeyHints(Words.ENGLISH, profile.settings().value(), setup);
        this.model = new PlayModel(occasion, profile, speaker);
        this.loop = new FrameLoop(nanos, this::frame);
    }

    @Override
    public void opened() {
        hudController.bind(model, board, this::escape);
        resume.setNote(keys.key(GameCommand.PAUSE));
        restartText.setText(Words.ENGLISH.format("play.restart", keys.key(GameCommand.RESTART)));
        rules.setText(Words.ENGLISH.phrases().rules(setup.twists()));
        rules.setVisible(!setup.twists().isEmpty());
        count.textProperty().bind(model.countProperty().asString());
        count.visibleProperty().bind(model.countProperty().greaterThan(0));
        readyPrompt.visibleProperty().bind(model.phaseProperty().isEqualTo(Phase.READY));
        model.phaseProperty().subscribe(phase -> showPause(phase == Phase.PAUSED));
    }

    @Override
    public void refresh() {
        board.follow(profile.settings().value(), setup.mode());
        model.readBest();
        loop.start();
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        loop.start();
        if (model.session().phase() == Phase.OVER) {
            return true;
        }
        if (key.getCode() == KeyCode.ESCAPE) {
            escape();
            return true;
        }
        return actionOf(key).filter(this::perform).isPresent();
    }

    @Override
    public void keyReleased(KeyEvent key) {
        if (actionOf(key).equals(Optional.of(GameCommand.RESTART))) {
            restartKey.release();
        }
    }

    @Override
    public boolean repeats(KeyCode key) {
        return false;
    }

    @Override
    public void focusLost() {
        restartKey.release();
        model.pause(loop.now());
    }

    @Override
    public void closed() {
        loop.stop();
        model.occasion().leave();
    }

    @FXML
    void togglePause() {
        model.togglePause(loop.now());
        loop.start();
    }

    @FXML
    void restart() {
        restartKey.release();
        model.occasion().restart();
        model.begin(model.occasion());
        loop.start();
    }

    @FXML
    void leave() {
        navigator.back();
    }

    /** Before the first key there is nothing to pause. */
    private void escape() {
        if (model.session().phase() == Phase.READY) {
            leave();
        } else {
            togglePause();
        }
    }

    private Optional<GameCommand> actionOf(KeyEvent key) {
        return profile.settings().value().keys().action(KeyNames.of(key));
    }

    /** Tells whether the action is this screen's. In the pause menu, the arrows are the menu's. */
    private boolean perform(GameCommand action) {
        switch (action) {
            case PAUSE -> togglePause();
            case THEME -> nextTheme();
            case RESTART -> {
                restartKey.press(model.occasion().guardsRestart(), loop.now());
                restartIfDue(loop.now());
            }
            default -> {
                Optional<Steering> steering = Steering.of(
                                action, model.session(), profile.settings().value())
                        .filter(it -> model.session().phase() != Phase.PAUSED);
                steering.ifPresent(it -> model.steer(it, loop.now()));
                return steering.isPresent();
            }
        }
        return true;
    }

    private boolean frame(long now) {
        restartIfDue(now);
        restartPrompt.setVisible(restartKey.held());
        restartBar.setScaleX(restartKey.progress(now));
        board.show(model.session().game().board(), model.advance(board.motionStyle(), now));
        showPrompts();
        hudController.showMatch(model, board.getTheme());
        if (model.finished()) {
            if (model.occasion().startNextRun()) {
                model.begin(model.occasion());
            } else {
                onFinished.run();
            }
            return true;
        }
        return model.busy() || restartKey.held();
    }

    /** They keep away from the head. */
    private void showPrompts() {
        GameView game = model.session().game();
        if (model.session().phase() != Phase.RUNNING) {
            ready.setText(setup.isMatch() ? matchPrompt(model.occasion().match().rounds()) : keys.ready());
            boolean high = game.player().head().y() < game.board().size().height() / 2;
            prompts.setAlignment(setup.isMatch() ? Pos.CENTER : high ? Pos.BOTTOM_CENTER : Pos.TOP_CENTER);
        }
    }

    private void restartIfDue(long now) {
        if (restartKey.progress(now) >= 1) {
            restart();
        }
    }

    private void showPause(boolean paused) {
        pauseOverlay.setVisible(paused);
        hints.setHints(paused ? keys.paused() : keys.playing());
        if (paused) {
            pauseMenu.focusFirst();
        } else {
            board.requestFocus();
        }
    }

    /** Coming round to the mode's own theme lets every mode have its own again. */
    private void nextTheme() {
        List<Theme> themes = List.of(Theme.values());
        Theme current = profile.settings().value().themeFor(setup.mode());
        Theme next = themes.get((themes.indexOf(current) + 1) % themes.size());
        Optional<Theme> choice =
                Optional.of(next).filter(theme -> theme != setup.mode().theme());
        profile.settings().change(settings -> settings.withTheme(choice));
        navigator.announce(Words.ENGLISH.format("play.theme", Words.ENGLISH.get("theme", next)));
    }

    private static String matchPrompt(List<Replay> rounds) {
        return rounds.isEmpty()
                ? Words.ENGLISH.get("match.ready")
                : Words.ENGLISH.format(
                        "match.next",
                        Words.ENGLISH.phrases().outcome(rounds.get(rounds.size() - 1)),
                        rounds.size() + 1);
    }
}
