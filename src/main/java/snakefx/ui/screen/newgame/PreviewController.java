package snakefx.ui.screen.newgame;

import javafx.fxml.FXML;
import javafx.scene.control.Label;
import snakefx.ui.board.BoardView;

/** Binds {@code game-preview.fxml}. */
public final class PreviewController {
    private final OptionsViewModel model;

    @FXML
    private BoardView board;

    @FXML
    private Label heading;

    @FXML
    private Label about;

    public PreviewController(OptionsViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        board.bind(model.look(), model.preview());
        board.visibleProperty().bind(board.frameProperty().isNotNull());
        heading.textProperty().bind(model.heading());
        about.textProperty().bind(model.about());
    }
}
