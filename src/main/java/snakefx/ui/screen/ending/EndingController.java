package snakefx.ui.screen.ending;

import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Labels;

/** Binds {@code ending.fxml}. */
public final class EndingController {
    private static final int COLUMNS = 2;

    private final EndingViewModel model;

    @FXML
    private BoardView board;

    @FXML
    private Label headline;

    @FXML
    private Label story;

    @FXML
    private GridPane figures;

    @FXML
    private Button proceed;

    @FXML
    private HintBar hints;

    public EndingController(EndingViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        board.bind(model.look(), model.frame());
        headline.setText(model.headline());
        story.setText(model.story());
        for (EndingViewModel.Figure figure : model.figures()) {
            int place = figures.getChildren().size();
            var tile = new VBox(Labels.styled(figure.caption(), "caption"), Labels.styled(figure.value(), "subtitle"));
            GridPane.setHgrow(tile, Priority.ALWAYS);
            figures.add(tile, place % COLUMNS, place / COLUMNS);
        }
        proceed.setOnAction(press -> model.proceed());
        hints.bind(model.hints());
        Focus.request(proceed);
    }
}
