package snakefx.ui.screen.play;

import javafx.animation.ScaleTransition;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import snakefx.content.Setup;
import snakefx.content.Theme;
import snakefx.text.Phrases;
import snakefx.text.Words;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Scoreboard;

/** The line above the board: the figures of a run or the scoreboard of a match, and what the game is. */
public final class Hud {
    @FXML
    private Region line;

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

    void bind(PlayModel model, BoardView board, Runnable pause) {
        Setup setup = model.occasion().run().setup();
        line.maxWidthProperty().bind(board.drawnWidthProperty());
        title.setText(Words.ENGLISH.phrases().title(setup.category()));
        details.setText(Words.ENGLISH.phrases().details(setup));
        solo.setVisible(!setup.isMatch());
        scoreboard.prepare(setup);
        // A crowded scoreboard takes its room.
        details.getParent().setVisible(setup.snakes() <= 2);
        score.textProperty().bind(model.scoreProperty().asString());
        best.textProperty().bind(model.bestProperty().asString());
        time.textProperty().bind(model.millisProperty().map(millis -> Phrases.time(millis.longValue())));
        race.setVisible(model.occasion().run().ghost().isPresent());
        lead.textProperty()
                .bind(model.leadProperty()
                        .map(apples -> Words.ENGLISH.format("play.lead.apples", apples, -apples.intValue())));
        split.textProperty().bind(model.splitProperty());
        model.scoreProperty().addListener((source, before, after) -> {
            if (board.motionStyle().lively()) {
                pulse(score);
            }
        });
        pauseButton.setOnAction(press -> pause.run());
    }

    void showMatch(PlayModel model, Theme theme) {
        scoreboard.show(model.scores(), model.occasion().match(), theme);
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
