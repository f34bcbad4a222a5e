package snakefx.ui.screen.result;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.SnakePicture;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Labels;
import snakefx.ui.control.ProgressMarks;
import snakefx.ui.control.SeatScore;

/** Binds {@code match-result.fxml}. */
public final class MatchResultController {
    private final MatchResultViewModel model;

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

    @FXML
    private Button watch;

    @FXML
    private HintBar hints;

    public MatchResultController(MatchResultViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        board.lookProperty().bind(model.look());
        board.frameProperty().set(model.frame());
        winner.setText(model.outcome());
        tally.setText(model.tally());
        model.seats()
                .subscribe(seats -> snakes.getChildren()
                        .setAll(seats.stream().map(MatchResultController::line).toList()));
        again.setOnAction(press -> model.playAgain());
        watch.setOnAction(press -> model.watch());
        hints.bind(model.hints());
        Focus.request(again);
    }

    private static Node line(SeatScore seat) {
        var wins = new ProgressMarks();
        wins.show(seat.wins(), seat.winsInWords());
        var line = new HBox(
                SnakePicture.ofSeat(seat.look(), seat.snake()), Labels.styled(seat.name(), "strong", "who"), wins);
        line.getStyleClass().add("beside");
        return line;
    }
}
