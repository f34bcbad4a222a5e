package snakefx.ui.screen.replay;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.Picture;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Scoreboard;
import snakefx.ui.control.TwistIcons;

/** Binds {@code replay.fxml}. */
public final class ReplayController {
    private final ReplayViewModel model;

    @FXML
    private Pane solo;

    @FXML
    private Scoreboard scoreboard;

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
    private TwistIcons twists;

    @FXML
    private BoardView board;

    @FXML
    private Button toggle;

    @FXML
    private Timeline timeline;

    @FXML
    private Button slower;

    @FXML
    private Label speed;

    @FXML
    private Button faster;

    @FXML
    private Button race;

    @FXML
    private Button copyCode;

    @FXML
    private Button nextRound;

    @FXML
    private Button saveAs;

    @FXML
    private HintBar hints;

    public ReplayController(ReplayViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        scoreboard.bind(model.seats());
        solo.visibleProperty().bind(scoreboard.visibleProperty().not());
        solo.getChildren().add(0, new Picture(model.scoreIcon()));
        score.textProperty().bind(model.hud().map(ReplayViewModel.Hud::score));
        time.textProperty().bind(model.hud().map(ReplayViewModel.Hud::time));
        step.textProperty().bind(model.hud().map(ReplayViewModel.Hud::step));
        title.textProperty().bind(model.title());
        details.setText(model.details());
        model.twists().subscribe(shown -> twists.show(shown, model.inWords(shown)));
        model.nextLabel().ifPresent(nextRound::setText);
        nextRound.setVisible(model.nextLabel().isPresent());
        race.setVisible(model.nextLabel().isEmpty());
        model.board().attach(board);
        hints.bind(model.hints());

        toggle.textProperty().bind(model.hud().map(ReplayViewModel.Hud::toggleLabel));
        speed.textProperty().bind(model.speedLabel());
        model.applePositions().subscribe(timeline::showApples);
        model.hud().map(ReplayViewModel.Hud::position).orElse(0.0).subscribe(timeline::showPosition);
        timeline.setOnSeek(model::seekToPosition);
        toggle.setOnAction(press -> model.togglePlaying());
        slower.setOnAction(press -> model.changeSpeed(-1));
        faster.setOnAction(press -> model.changeSpeed(1));
        race.setOnAction(press -> model.race());
        copyCode.setOnAction(press -> model.copyCode());
        nextRound.setOnAction(press -> model.nextRound());
        saveAs.setOnAction(press -> model.saveAs());
        Focus.request(board);
    }
}
