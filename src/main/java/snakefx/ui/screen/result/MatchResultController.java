package snakefx.ui.screen.result;

import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import snakefx.engine.state.GameView;
import snakefx.profile.Profile;
import snakefx.replay.Match;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.SnakeIcon;
import snakefx.ui.control.Labels;
import snakefx.ui.control.Pips;
import snakefx.ui.screen.Navigator;
import snakefx.ui.screen.Screen;

/** How a match went, beside the board of its last round. */
public final class MatchResultController implements Screen {
    private final Match match;
    private final GameView lastRound;
    private final Navigator navigator;
    private final Profile profile;
    private final ResultKeyGuard settling;

    @FXML
    private BoardView board;

    @FXML
    private Label winner;

    @FXML
    private Label tally;

    @FXML
    private Pane snakes;

    @FXML
    private Button again;

    public MatchResultController(
            Match match, GameView lastRound, Navigator navigator, Profile profile, LongSupplier nanos) {
        this.match = match;
        this.lastRound = lastRound;
        this.navigator = navigator;
        this.profile = profile;
        this.settling = new ResultKeyGuard(profile.settings().value().keys(), nanos);
    }

    @Override
    public void opened() {
        winner.setText(Words.ENGLISH.phrases().outcome(match));
        tally.setText(Phrases.tally(match));
        again.requestFocus();
    }

    @Override
    public void refresh() {
        board.follow(profile.settings().value(), match.setup().mode());
        board.show(lastRound);
        snakes.getChildren()
                .setAll(IntStream.range(0, match.setup().snakes())
                        .mapToObj(this::line)
                        .toList());
    }

    @Override
    public boolean keyPressed(KeyEvent key) {
        if (settling.swallows(key)) {
            return true;
        }
        switch (key.getCode()) {
            case R, P -> playAgain();
            case V -> watch();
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

    @FXML
    void playAgain() {
        navigator.play(match.setup());
    }

    @FXML
    void watch() {
        navigator.watch(match.rounds());
    }

    private Node line(int snake) {
        var icon = new SnakeIcon(snake);
        icon.setTheme(board.getTheme());
        var rounds = new Pips();
        rounds.show(match.wins(snake));
        var line = new HBox(
                icon, Labels.styled(Words.ENGLISH.phrases().snake(match.setup(), snake), "strong", "who"), rounds);
        line.getStyleClass().add("beside");
        return line;
    }
}
