package snakefx.ui.screen.result;

import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import snakefx.content.Daily;
import snakefx.content.Maze;
import snakefx.player.Score;
import snakefx.player.Standing;
import snakefx.profile.Profile;
import snakefx.replay.Ending;
import snakefx.session.Run;
import snakefx.text.Words;
import snakefx.ui.audio.Sound;
import snakefx.ui.audio.Speaker;
import snakefx.ui.board.Animator;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Pips;
import snakefx.ui.control.ScoreTable;
import snakefx.ui.screen.Codes;
import snakefx.ui.screen.FrameLoop;
import snakefx.ui.screen.Navigator;
import snakefx.ui.screen.Screen;

/** The result of a run, beside its final board. The score is in the book already: a name only renames it. */
public final class ResultController implements Screen {
    private static final PseudoClass RECORD = PseudoClass.getPseudoClass("record");
    private static final int ROWS = 5;

    private final Run session;
    private final Score run;
    private final Navigator navigator;
    private final Profile profile;
    private final Speaker speaker;
    private final Animator animator;
    private final FrameLoop loop;
    private final ResultKeyGuard settling;
    private final Optional<Maze> maze;

    @FXML
    private BoardView board;

    @FXML
    private Label cause;

    @FXML
    private Label score;

    @FXML
    private Pips stars;

    @FXML
    private Label par;

    @FXML
    private Label standing;

    @FXML
    private ScoreTable table;

    @FXML
    private Node nameRow;

    @FXML
    private TextField name;

    @FXML
    private Button again;

    @FXML
    private HintBar hints;

    public ResultController(
            Run session, Score run, Navigator navigator, Profile profile, Speaker speaker, LongSupplier nanos) {
        this.session = session;
        this.run = run;
        this.navigator = navigator;
        this.profile = profile;
        this.speaker = speaker;
        this.animator = new Animator(session.game());
        this.loop = new FrameLoop(nanos, this::frame);
        this.settling = new ResultKeyGuard(profile.settings().value().keys(), nanos);
        this.maze = Maze.of(session.setup());
    }

    @Override
    public void opened() {
        maze.ifPresent(this::showStars);
        cause.setText(Words.ENGLISH.get("ending", run.ending()));
        score.setText(Integer.toString(run.points()));

        askName(profile.settings().value().name().isEmpty());
        if (Standing.of(run, profile.scores().value()).newBest()) {
            speaker.play(Sound.BEST);
            animator.celebrate(0, loop.now());
        }
    }

    @Override
    public void refresh() {
        Standing place = Standing.of(run, profile.scores().value());
        standing.setText(Words.ENGLISH
                .phrases()
                .verdict(place, run.category(), profile.scores().state()));
        standing.pseudoClassStateChanged(RECORD, place.newBest());
        table.showBrief(place.topWithRun(maze.isPresent() ? ROWS - 2 : ROWS), run, profile.clock());
        board.follow(profile.settings().value(), run.category().mode());
        frame(loop.now());
        loop.start();
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        if (settling.swallows(key)) {
            return true;
        }
        if (nameRow.isVisible()) {
            return nameKey(key.getCode());
        }
        switch (key.getCode()) {
            case R, P -> playAgain();
            case N -> askName(true);
            case ESCAPE -> leave();
            case H -> scores();
            case V -> watch();
            case C -> Codes.copy(session.setup(), run.seed(), navigator);
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean repeats(KeyCode key) {
        return false;
    }

    @Override
    public void closed() {
        loop.stop();
        takeName();
    }

    @FXML
    void playAgain() {
        Run next = session.again(Daily.today(profile.clock()));
        if (next.setup().day().isPresent()) {
            navigator.play(next.setup());
        } else {
            navigator.play(next);
        }
    }

    @FXML
    void watch() {
        takeName();
        navigator.watch(List.of(session.recording().replay()));
    }

    @FXML
    void scores() {
        takeName();
        navigator.scores();
    }

    /** A maze that is won leads on to the next, and the last back to the map. */
    private void showStars(Maze played) {
        boolean won = run.ending().equals(Ending.WON);
        stars.show(won ? played.stars(run.millis()) : 0);
        stars.setVisible(true);
        par.setText(Words.ENGLISH.phrases().par(played));
        par.setVisible(true);
        if (won) {
            again.setText(Words.ENGLISH.get(played.next().isPresent() ? "campaign.next" : "campaign.map"));
            again.setOnAction(
                    press -> played.next().ifPresentOrElse(next -> navigator.play(next.setup()), this::leave));
        }
    }

    private void leave() {
        navigator.home();
        maze.ifPresent(it -> navigator.campaign());
    }

    private boolean frame(long now) {
        board.show(session.game().board(), animator.frame(1, board.motionStyle(), now));
        return animator.busy();
    }

    private boolean nameKey(KeyCode key) {
        if (key == KeyCode.ESCAPE) {
            name.clear();
        }
        boolean done = key == KeyCode.ENTER || key == KeyCode.ESCAPE || key == KeyCode.TAB;
        if (done) {
            takeName();
        }
        return done;
    }

    /** A run without points has no entry to name. */
    private void askName(boolean wanted) {
        boolean asking = wanted && run.points() > 0;
        nameRow.setVisible(asking);
        String usual = maze.isPresent()
                ? "campaign.result.hints"
                : run.points() > 0 ? "result.hints" : "result.hints.unscored";
        hints.setHints(Words.ENGLISH.get(asking ? "name.hints" : usual));
        if (asking) {
            name.setText(profile.settings().value().playerName());
            name.requestFocus();
            name.selectAll();
        } else {
            again.requestFocus();
        }
    }

    private void takeName() {
        if (nameRow.isVisible()) {
            profile.runs().rename(run, name.getText());
            askName(false);
        }
    }
}
