package snakefx.ui.screen.newgame;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import snakefx.ui.control.Chooser;
import snakefx.ui.control.HintBar;

/** Binds {@code match-options.fxml}. */
public final class MatchOptionsController {
    private final MatchOptionsViewModel model;

    @FXML
    private Chooser rounds;

    @FXML
    private Button surprise;

    @FXML
    private Button done;

    @FXML
    private HintBar hints;

    public MatchOptionsController(MatchOptionsViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        rounds.setName(model.roundsName());
        rounds.bind(model.rounds(), model::stepRounds);
        surprise.setOnAction(press -> model.surprise());
        done.setOnAction(press -> model.done());
        hints.bind(model.hints());
    }
}
