package snakefx.ui.screen.play;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.Picture;
import snakefx.ui.board.paint.BoardLook;

/** Binds {@code twist-card.fxml}, which introduces a twist. */
public final class TwistCardController {
    private final Introductions introductions;
    private final ObservableValue<BoardLook> look;

    @FXML
    private Node card;

    @FXML
    private BoardView demonstration;

    @FXML
    private Pane icon;

    @FXML
    private Label twist;

    @FXML
    private Label kind;

    @FXML
    private Label rule;

    @FXML
    private Button dismiss;

    public TwistCardController(SteeredViewModel model) {
        introductions = model.introductions;
        look = model.look();
    }

    @FXML
    void initialize() {
        demonstration.bind(look, introductions.frame());
        dismiss.setOnAction(press -> introductions.dismiss());
        introductions.card().subscribe(note -> {
            card.setVisible(note != null);
            if (note != null) {
                Picture picture = Picture.of(note.twist());
                picture.getStyleClass().add("large");
                icon.getChildren().setAll(List.of(picture));
                twist.setText(note.name());
                kind.setText(note.kind());
                rule.setText(note.rule());
            }
        });
    }
}
