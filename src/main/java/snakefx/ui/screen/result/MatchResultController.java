package snakefx.ui.screen.result;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import snakefx.ui.board.SnakePicture;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Labels;

/** Binds {@code match-result.fxml}. */
public final class MatchResultController {
    private final MatchResultViewModel model;

    @FXML
    private Label winner;

    @FXML
    private Pane podium;

    @FXML
    private Label others;

    @FXML
    private Label tally;

    @FXML
    private Button again;

    @FXML
    private Label waiting;

    @FXML
    private Button watch;

    @FXML
    private Button share;

    @FXML
    private Button lobby;

    @FXML
    private HintBar hints;

    public MatchResultController(MatchResultViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        winner.setText(model.outcome());
        podium.getChildren()
                .setAll(model.podium().stream()
                        .map(MatchResultController::column)
                        .toList());
        others.setText(model.others());
        tally.setText(model.tally());
        again.setVisible(model.canRematch());
        waiting.setVisible(!model.canRematch());
        again.setOnAction(press -> model.routes().rematch());
        watch.setOnAction(press -> model.watch());
        share.setOnAction(press -> model.share());
        lobby.setOnAction(press -> model.routes().lobby());
        hints.bind(model.hints());
        Focus.request(model.canRematch() ? again : lobby);
    }

    private static Node column(MatchResultViewModel.Place place) {
        var step = new VBox(
                Labels.styled(Integer.toString(place.rank()), "rank"),
                Labels.styled(place.won(), "small", "strong"),
                Labels.styled(place.besides(), "small"));
        step.getStyleClass().add("step");
        var column = new VBox(SnakePicture.of(place.skin()), Labels.styled(place.name(), "strong"), step);

        column.getStyleClass().addAll("place", "rank-" + place.rank());
        return column;
    }
}
