package snakefx.ui.replay;

import java.nio.file.Path;
import java.util.function.LongSupplier;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import snakefx.mode.Daily;
import snakefx.run.Replay;
import snakefx.run.Session;
import snakefx.run.Survey;
import snakefx.storage.Profile;
import snakefx.storage.ReplayFiles;
import snakefx.storage.StorageException;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.Codes;
import snakefx.ui.FileDialogs;
import snakefx.ui.FrameLoop;
import snakefx.ui.Later;
import snakefx.ui.Navigator;
import snakefx.ui.Screen;
import snakefx.ui.audio.Speaker;
import snakefx.ui.render.BoardView;

/** The replay viewer. */
public final class ReplayController implements Screen {
    private final Survey survey;
    private final Replay replay;
    private final Navigator navigator;
    private final Profile profile;
    private final FileDialogs files;
    private final FrameLoop loop;
    private final ReplayModel model;

    @FXML
    private Label score;

    @FXML
    private Label time;

    @FXML
    private Label step;

    @FXML
    private Label title;

    @FXML
    private Label details;

    @FXML
    private BoardView board;

    @FXML
    private Timeline timeline;

    @FXML
    private Button toggle;

    @FXML
    private Label speed;

    public ReplayController(
            Survey survey,
            Navigator navigator,
            Profile profile,
            Speaker speaker,
            FileDialogs files,
            LongSupplier nanos) {
        this.survey = survey;
        this.replay = survey.replay();
        this.navigator = navigator;
        this.profile = profile;
        this.files = files;
        this.loop = new FrameLoop(nanos, this::frame);
        this.model = new ReplayModel(survey, speaker, loop.now(), loop::start);
    }

    @Override
    public void opened() {
        title.setText(Words.format("replay.title", Phrases.title(replay.setup().category())));
        details.setText(Phrases.details(replay.setup()));
        timeline.prepare(
                survey.apples().stream().map(this::placeOf).toList(),
                place -> jumpTo((int) Math.round(place * survey.steps())));
        board.requestFocus();
        if (!survey.differences().isEmpty()) {
            navigator.warn(Words.format("replay.warning", Phrases.differences(survey.differences())));
        }
    }

    @Override
    public void refresh() {
        board.setTheme(profile.settings().value().themeFor(replay.setup().mode()));
        loop.start();
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        int now = model.step();
        switch (key.getCode()) {
            case SPACE, ENTER -> togglePlaying();
            case LEFT -> jumpTo(now - 1);
            case RIGHT -> jumpTo(now + 1);
            case UP, PLUS, ADD, EQUALS -> faster();
            case DOWN, MINUS, SUBTRACT -> slower();
            case HOME -> jumpTo(0);
            case END -> jumpTo(survey.steps());
            case PAGE_UP ->
                jumpTo(survey.apples().stream().filter(it -> it < now).reduce(0, Math::max));
            case PAGE_DOWN ->
                jumpTo(survey.apples().stream().filter(it -> it > now).reduce(survey.steps(), Math::min));
            case R -> race();
            case S -> saveAs();
            case C -> copyCode();
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean repeats(KeyCode key) {
        return key.isNavigationKey();
    }

    @Override
    public void focusLost() {
        model.pause();
    }

    @Override
    public void closed() {
        model.close();
        loop.stop();
    }

    @FXML
    void togglePlaying() {
        model.togglePlaying(loop.now());
        loop.start();
    }

    @FXML
    void faster() {
        model.changeSpeed(1);
        loop.start();
    }

    @FXML
    void slower() {
        model.changeSpeed(-1);
        loop.start();
    }

    @FXML
    void race() {
        navigator.play(Session.racing(replay, Daily.today(profile.clock())));
    }

    @FXML
    void copyCode() {
        Codes.copy(replay.setup(), replay.seed(), navigator);
    }

    @FXML
    void saveAs() {
        files.save(Words.get("replay.save"), "snake-" + replay.end().score() + ".json")
                .ifPresent(file -> Later.then(profile.inBackground(() -> write(file)), Runnable::run));
    }

    /** Returns what to tell the player. */
    private Runnable write(Path file) {
        try {
            ReplayFiles.write(file, replay);
            return () -> navigator.announce(Words.format("file.saved", file.getFileName()));
        } catch (StorageException e) {
            return () -> navigator.warn(Phrases.problem(e.problem()));
        }
    }

    private void jumpTo(int target) {
        model.pause();
        model.seek(target);
        loop.start();
    }

    private double placeOf(int steps) {
        return (double) steps / Math.max(1, survey.steps());
    }

    private boolean frame(long now) {
        board.show(model.game().board(), model.advance(board.getTheme().glides(), now));
        score.setText(Integer.toString(model.score()));
        time.setText(Phrases.time(model.game().millis()));
        step.setText(model.game().steps() + " / " + survey.steps());
        speed.setText(Words.format("replay.speed", model.speed()));
        toggle.setText(Words.get(model.playing() ? "replay.pause" : "replay.play"));
        timeline.show(placeOf(model.step()));
        return model.busy();
    }
}
