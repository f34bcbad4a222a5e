package snakefx.ui.screen.play;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Scoreboard;

/** Binds {@code match.fxml}. */
public final class MatchController {
    private final MatchViewModel model;

    @FXML
    private Node screen;

    @FXML
    private Scoreboard scoreboard;

    @FXML
    private Label round;

    @FXML
    private Label time;

    @FXML
    private BoardView board;

    @FXML
    private NameTags tags;

    @FXML
    private StackPane prompts;

    @FXML
    private Node banner;

    @FXML
    private Label outcome;

    @FXML
    private Label reason;

    @FXML
    private Label count;

    @FXML
    private HintBar hints;

    public MatchController(MatchViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        MatchHud hud = model.hud();
        board.bind(model.look(), model.frame());
        board.opacityProperty().bind(model.introductions().card().map(card -> 0).orElse(1));
        model.following().bind(board);
        model.mouse().attach(screen, board);
        scoreboard.bind(hud.scores());
        round.textProperty().bind(hud.round());
        time.textProperty().bind(hud.time());
        tags.bind(hud.tags(), board);
        count.textProperty().bind(hud.count().asString());
        count.visibleProperty().bind(hud.count().greaterThan(0));
        hud.banner().subscribe(shown -> {
            banner.setVisible(!shown.equals(MatchHud.Banner.NONE));
            prompts.setAlignment(shown.position());
            outcome.setText(shown.title());
            reason.setText(shown.reason());
        });
        hints.bind(model.hints());
        model.pauseMenu().isOpen().subscribe(paused -> {
            if (!paused) {
                Focus.request(board);
            }
        });
    }
}
