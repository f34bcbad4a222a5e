package snakefx.ui.screen.play;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import snakefx.ui.control.Scoreboard;

/** Binds {@code match.fxml}. */
public final class MatchController extends SteeredController {
    private final MatchViewModel model;

    @FXML
    private Scoreboard scoreboard;

    @FXML
    private Label round;

    @FXML
    private Label time;

    @FXML
    private NameTags tags;

    @FXML
    private Node banner;

    @FXML
    private Label outcome;

    @FXML
    private Label reason;

    public MatchController(MatchViewModel model) {
        super(model);
        this.model = model;
    }

    @FXML
    @Override
    void initialize() {
        super.initialize();
        MatchHud hud = model.hud();

        scoreboard.bind(hud.scores());
        round.textProperty().bind(hud.round());
        time.textProperty().bind(hud.time());
        tags.bind(hud.tags(), board);

        hud.banner().subscribe(shown -> {
            banner.setVisible(!shown.equals(MatchHud.Banner.NONE));
            prompts.setAlignment(shown.position());
            outcome.setText(shown.title());
            reason.setText(shown.reason());
        });
    }
}
