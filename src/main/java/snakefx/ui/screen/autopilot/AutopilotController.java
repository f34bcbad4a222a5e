package snakefx.ui.screen.autopilot;

import java.util.List;
import java.util.function.LongSupplier;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import snakefx.content.Setup;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;
import snakefx.profile.Profile;
import snakefx.text.Words;
import snakefx.ui.audio.Speaker;
import snakefx.ui.board.Animator;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.Sprite;
import snakefx.ui.board.Tempo;
import snakefx.ui.screen.FrameLoop;
import snakefx.ui.screen.Screen;

/** Watching the autopilot. */
public final class AutopilotController implements Screen {
    private static final List<Double> SPEEDS = List.of(0.5, 1.0, 2.0, 4.0, 16.0, 64.0, 256.0, 1024.0, 4096.0);

    private final Setup setup;
    private final Profile profile;
    private final Speaker speaker;
    private final FrameLoop loop;
    private final Tempo tempo = new Tempo(SPEEDS);
    private Demo demo;
    private boolean paused;
    private boolean pathShown;

    @FXML
    private Label score;

    @FXML
    private Label steps;

    @FXML
    private Label speed;

    @FXML
    private Label title;

    @FXML
    private Label details;

    @FXML
    private BoardView board;

    public AutopilotController(Setup setup, Profile profile, Speaker speaker, LongSupplier nanos) {
        this.setup = setup;
        this.profile = profile;
        this.speaker = speaker;
        this.loop = new FrameLoop(nanos, this::frame);
        this.demo = new Demo(setup, tempo, speaker);
    }

    @Override
    public void opened() {
        details.setText(Words.ENGLISH.phrases().details(setup));
        tempo.skipTo(loop.now());
        board.requestFocus();
    }

    @Override
    public void refresh() {
        board.follow(profile.settings().value(), setup.mode());
        loop.start();
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        switch (key.getCode()) {
            case UP, PLUS, ADD, EQUALS -> tempo.changeSpeed(1);
            case DOWN, MINUS, SUBTRACT -> tempo.changeSpeed(-1);
            case SPACE -> paused = !paused;
            case L -> pathShown = !pathShown;
            case R -> {
                demo.close();
                demo = new Demo(setup, tempo, speaker);
            }
            default -> {
                return false;
            }
        }
        tempo.skipTo(loop.now());
        loop.start();
        return true;
    }

    @Override
    public void closed() {
        loop.stop();
        demo.close();
    }

    private boolean frame(long now) {
        if (!paused) {
            demo.advance(now);
        }
        GameView game = demo.game();
        List<Sprite> sprites = demo.frame(board.motionStyle(), now);
        board.show(game.board(), pathShown ? Animator.withPath(sprites, demo.path()) : sprites);
        score.setText(Integer.toString(demo.score()));
        steps.setText(Words.ENGLISH.format("number", game.steps()));
        speed.setText(paused ? Words.ENGLISH.get("pause.title") : Words.ENGLISH.format("replay.speed", tempo.speed()));
        title.setText(
                game.status() == Status.PLAYING
                        ? Words.ENGLISH.get("watch.title")
                        : Words.ENGLISH.get(game.status() == Status.WON ? "watch.won" : "watch.lost"));
        return !paused && !demo.finished();
    }
}
