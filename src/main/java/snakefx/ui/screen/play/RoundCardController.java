package snakefx.ui.screen.play;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import snakefx.ui.board.Picture;
import snakefx.ui.board.SnakePicture;
import snakefx.ui.control.Labels;

/** Binds {@code round-card.fxml}, which tells of a cup's next round and shows its table. */
public final class RoundCardController {
    private final MatchViewModel model;

    @FXML
    private Node card;

    @FXML
    private Pane icon;

    @FXML
    private Label heading;

    @FXML
    private Label title;

    @FXML
    private Label rule;

    @FXML
    private Pane twists;

    @FXML
    private GridPane table;

    @FXML
    private Label legend;

    public RoundCardController(MatchViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        card.visibleProperty().bind(model.showsCard());
        model.card().ifPresent(shown -> {
            icon.getChildren().add(new Picture(shown.icon()));
            heading.setText(shown.heading());
            title.setText(shown.title());
            rule.setText(shown.rule());
            shown.twists().forEach(text -> twists.getChildren().add(Labels.styled(text, "gold", "wrapped")));
            shown.table().forEach(this::addRow);
            legend.setVisible(!shown.table().stream().allMatch(RoundCard.Row::canStillWin));
        });
    }

    private void addRow(RoundCard.Row row) {
        table.addRow(
                table.getRowCount(),
                Labels.styled(Integer.toString(row.rank()), "quiet"),
                SnakePicture.ofSeat(model.look().getValue(), row.seat()),
                Labels.styled(row.name(), "who", row.canStillWin() ? "strong" : "quiet"),
                Labels.styled("+" + row.gain(), "quiet"),
                Labels.styled(Integer.toString(row.points()), "strong", "gold"),
                Labels.styled(row.canStillWin() ? "" : "×", "quiet"));
    }
}
