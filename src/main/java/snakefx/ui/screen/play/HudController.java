package snakefx.ui.screen.play;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import snakefx.ui.board.Picture;
import snakefx.ui.control.Animations;
import snakefx.ui.control.Meter;
import snakefx.ui.control.ProgressMarks;
import snakefx.ui.control.TwistIcons;

/** Binds {@code hud.fxml}, the line above the board. */
public final class HudController {
    private final PlayViewModel play;

    @FXML
    private Label score;

    @FXML
    private Label target;

    @FXML
    private Meter meter;

    @FXML
    private Label time;

    @FXML
    private Node nextStar;

    @FXML
    private ProgressMarks stars;

    @FXML
    private Label deadline;

    @FXML
    private Pane apple;

    @FXML
    private Node counter;

    @FXML
    private Node exitSign;

    @FXML
    private Node rival;

    @FXML
    private Label rivalApples;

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
    private TwistIcons twists;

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
        twists.show(model.twists(), model.twistsInWords());

        score.textProperty().bind(model.score().asString());
        model.target().subscribe(shown -> {
            target.setText(shown.text());
            meter.show(shown.share());
        });
        time.textProperty().bind(model.time());
        model.deadline().subscribe(next -> {
            nextStar.setVisible(next != null);
            if (next != null) {
                stars.show(next.stars(), next.inWords());
                deadline.setText(next.time());
            }
        });
        nextStar.setManaged(nextStar.isVisible());
        apple.getChildren().setAll(List.of(new Picture(model.goal().icon())));
        counter.getStyleClass().add("goal-" + model.goal().id());
        exitSign.visibleProperty().bind(model.isExitOpen());
        apple.visibleProperty().bind(exitSign.visibleProperty().not());
        rival.setVisible(model.hasRival());
        rivalApples.textProperty().bind(model.rivalApples());
        race.setVisible(model.hasGhost());
        lead.textProperty().bind(model.lead());
        split.textProperty().bind(model.split());
        pauseButton.setOnAction(press -> play.togglePause());
        model.score().subscribe((before, after) -> {
            if (model.hasEffects()) {
                Animations.pop(score, 1.3);
            }
        });
    }
}
