package snakefx.ui.screen.autopilot;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;

/** Binds {@code autopilot.fxml}. */
public final class AutopilotController {
    private final AutopilotViewModel model;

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

    @FXML
    private HintBar hints;

    public AutopilotController(AutopilotViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        score.textProperty().bind(model.hud().map(AutopilotViewModel.Hud::score));
        steps.textProperty().bind(model.hud().map(AutopilotViewModel.Hud::steps));
        speed.textProperty().bind(model.hud().map(AutopilotViewModel.Hud::speed));
        title.textProperty().bind(model.hud().map(AutopilotViewModel.Hud::title));
        details.setText(model.details());
        model.board().attach(board);
        hints.bind(model.hints());
        Focus.request(board);
    }
}
