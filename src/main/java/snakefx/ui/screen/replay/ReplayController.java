package snakefx.ui.screen.replay;

import java.nio.file.Path;
import java.util.List;
import java.util.function.LongSupplier;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import snakefx.content.Daily;
import snakefx.content.Setup;
import snakefx.engine.state.Status;
import snakefx.profile.Profile;
import snakefx.replay.Match;
import snakefx.replay.Replay;
import snakefx.replay.ReplayIndex;
import snakefx.session.Run;
import snakefx.storage.ReplayFiles;
import snakefx.storage.file.StorageException;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.audio.Speaker;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Scoreboard;
import snakefx.ui.screen.Codes;
import snakefx.ui.screen.FileDialogs;
import snakefx.ui.screen.FrameLoop;
import snakefx.ui.screen.Later;
import snakefx.ui.screen.Navigator;
import snakefx.ui.screen.Screen;

/** The replay viewer. */
public final class ReplayController implements Screen {
    private final List<ReplayIndex> rounds;
    private final Setup setup;
    private final Navigator navigator;
    private final Profile profile;
    private final FileDialogs files;
    private final FrameLoop loop;
    private final ReplayModel model;
    private int round;

    @FXML
    private Node solo;

    @FXML
    private Scoreboard scoreboard;

    @FXML
    private HintBar hints;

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
            List<ReplayIndex> rounds,
            Navigator navigator,
            Profile profile,
            Speaker speaker,
            FileDialogs files,
            LongSupplier nanos) {
        this.rounds = rounds;
        this.setup = rounds.get(0).replay().setup();

        this.navigator = navigator;
        this.profile = profile;
        this.files = files;
        this.loop = new FrameLoop(nanos, this::frame);
        this.model = new ReplayModel(rounds.get(0), speaker, loop.now(), loop::start);
    }

    @Override
    public void opened() {
        solo.setVisible(!setup.isMatch());
        scoreboard.prepare(setup);
        hints.setHints(Words.ENGLISH.get(setup.isMatch() ? "replay.hints.match" : "replay.hints"));
        details.setText(Words.ENGLISH.phrases().details(setup));
        showRound();
        board.requestFocus();
        List<String> differences =
                rounds.stream().flatMap(it -> it.differences().stream()).toList();
        if (!differences.isEmpty()) {
            navigator.warn(Words.ENGLISH.format(
                    "replay.warning", Words.ENGLISH.phrases().differences(differences)));
        }
    }

    @Override
    public void refresh() {
        board.follow(profile.settings().value(), setup.mode());
        loop.start();
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        ReplayIndex survey = rounds.get(round);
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
            case N -> nextRound();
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
        if (!setup.isMatch()) {
            navigator.play(Run.racing(rounds.get(0).replay(), Daily.today(profile.clock())));
        }
    }

    /** After the last comes the first. */
    @FXML
    void nextRound() {
        round = (round + 1) % rounds.size();
        model.open(rounds.get(round), loop.now());
        showRound();
        loop.start();
    }

    @FXML
    void copyCode() {
        Codes.copy(setup, rounds.get(0).replay().seed(), navigator);
    }

    @FXML
    void saveAs() {
        String name = setup.isMatch()
                ? "match"
                : Integer.toString(rounds.get(0).replay().end().score());
        files.save(Words.ENGLISH.get("replay.save"), "snake-" + name + ".json")
                .ifPresent(file -> Later.then(profile.inBackground(() -> write(file)), Runnable::run));
    }

    /** Returns what to tell the player. */
    private Runnable write(Path file) {
        try {
            ReplayFiles.write(file, replays(rounds.size()));
            return () -> navigator.announce(Words.ENGLISH.format("file.saved", file.getFileName()));
        } catch (StorageException e) {
            return () -> navigator.warn(Words.ENGLISH.format(e.problem().message()));
        }
    }

    private List<Replay> replays(int count) {
        return rounds.stream().limit(count).map(ReplayIndex::replay).toList();
    }

    private void showRound() {
        ReplayIndex survey = rounds.get(round);
        title.setText(
                setup.isMatch()
                        ? Words.ENGLISH.format("replay.title.round", round + 1, rounds.size())
                        : Words.ENGLISH.format(
                                "replay.title", Words.ENGLISH.phrases().title(setup.category())));
        timeline.prepare(
                survey.apples().stream().map(this::placeOf).toList(),
                place -> jumpTo((int) Math.round(place * survey.steps())));
    }

    private void jumpTo(int target) {
        model.pause();
        model.seek(target);
        loop.start();
    }

    private double placeOf(int steps) {
        return (double) steps / Math.max(1, rounds.get(round).steps());
    }

    private boolean frame(long now) {
        board.show(model.game().board(), model.advance(board.motionStyle(), now));
        score.setText(model.scores().get(0).toString());
        int decided = model.game().status() == Status.PLAYING ? round : round + 1;
        scoreboard.show(model.scores(), new Match(replays(decided)), board.getTheme());
        time.setText(Phrases.time(model.game().millis()));
        step.setText(model.game().steps() + " / " + rounds.get(round).steps());
        speed.setText(Words.ENGLISH.format("replay.speed", model.speed()));
        toggle.setText(Words.ENGLISH.get(model.playing() ? "replay.pause" : "replay.play"));
        timeline.show(placeOf(model.step()));
        if (model.ranOut() && round + 1 < rounds.size()) {
            nextRound();
        }
        return model.busy();
    }
}
