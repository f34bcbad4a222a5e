package snakefx.ui.screen.play;

import javafx.animation.ScaleTransition;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.util.Duration;
import snakefx.ui.control.Scoreboard;

/** Binds {@code hud.fxml}, the line above the board. */
public final class HudController {
    private final PlayViewModel play;

    @FXML
    private Node solo;

    @FXML
    private Scoreboard scoreboard;

    @FXML
    private Label score;

    @FXML
    private Label best;

    @FXML
    private Label time;

    @FXML
    private Node race;

    @FXML
    private Label lead;

    @FXML
    private Label split;

    @FXML
    private Label title;

    @FXML
    private Label details;

    @FXML
    private Button pauseButton;

    public HudController(PlayViewModel play) {
        this.play = play;
    }

    @FXML
    void initialize() {
        HudModel model = play.hud();
        title.textProperty().bind(model.title());
        details.textProperty().bind(model.details());
        scoreboard.bind(model.seats());
        solo.visibleProperty().bind(scoreboard.visibleProperty().not());
        // The scoreboard of three or four snakes needs the room of the title.
        details.getParent().visibleProperty().bind(model.seats().map(seats -> seats.size() <= 2));
        score.textProperty().bind(model.score().asString());
        best.textProperty().bind(model.best());
        time.textProperty().bind(model.time());
        race.setVisible(model.hasGhost());
        lead.textProperty().bind(model.lead());
        split.textProperty().bind(model.split());
        pauseButton.setOnAction(press -> play.togglePause());
        model.score().subscribe((before, after) -> {
            if (model.hasEffects()) {
                pulse(score);
            }
        });
    }

    private static void pulse(Node node) {
        var pulse = new ScaleTransition(Duration.millis(180), node);
        pulse.setFromX(1.3);
        pulse.setFromY(1.3);
        pulse.setToX(1);
        pulse.setToY(1);
        pulse.play();
    }
}
