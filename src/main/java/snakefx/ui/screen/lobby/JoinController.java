package snakefx.ui.screen.lobby;

import java.util.List;
import java.util.stream.IntStream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Pane;
import snakefx.player.Lineup;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;

/** Binds {@code join.fxml}. */
public final class JoinController {
    private final JoinViewModel model;

    @FXML
    private Label summary;

    @FXML
    private Pane seats;

    @FXML
    private Label free;

    @FXML
    private Node form;

    @FXML
    private TextField invitation;

    @FXML
    private TextField name;

    @FXML
    private Button join;

    @FXML
    private Label status;

    @FXML
    private HintBar hints;

    public JoinController(JoinViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        summary.textProperty().bind(model.summary());
        List<SeatCard> cards = IntStream.range(0, Lineup.SEATS)
                .mapToObj(seat -> new SeatCard(model.seat(seat), free.textProperty()))
                .toList();
        cards.forEach(card -> card.setFocusTraversable(false));
        SeatCard.layOut(cards, seats);
        invitation.textProperty().bindBidirectional(model.invitation());
        name.textProperty().bindBidirectional(model.name());
        join.setOnAction(press -> model.join());
        status.textProperty().bind(model.status());
        hints.bind(model.hints());
        model.isSeated().subscribe(isSeated -> {
            summary.setVisible(isSeated);
            seats.setVisible(isSeated);
            form.setVisible(!isSeated);
            Focus.request(isSeated ? seats : invitation);
        });
    }
}
