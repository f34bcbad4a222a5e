package snakefx.ui.screen.play;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.Picture;

/** Binds {@code twist-card.fxml}, which introduces a twist. */
public final class TwistCardController {
    private final PlayViewModel model;

    @FXML
    private Node card;

    @FXML
    private BoardView demonstration;

    @FXML
    private Pane icon;

    @FXML
    private Label twist;

    @FXML
    private Label rule;

    @FXML
    private Button dismiss;

    public TwistCardController(PlayViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        Introductions introductions = model.introductions();
        demonstration.bind(model.look(), introductions.frame());
        dismiss.setOnAction(press -> introductions.dismiss());
        introductions.card().subscribe(note -> {
            card.setVisible(note != null);
            if (note != null) {
                Picture picture = Picture.of(note.twist());
                picture.getStyleClass().add("large");
                icon.getChildren().setAll(List.of(picture));
                twist.setText(note.name());
                rule.setText(note.rule());
            }
        });
    }
}
