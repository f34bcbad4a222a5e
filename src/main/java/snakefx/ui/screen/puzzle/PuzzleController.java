package snakefx.ui.screen.puzzle;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.TwistIcons;

/** Binds {@code puzzle.fxml}. */
public final class PuzzleController {
    private final PuzzleViewModel model;

    @FXML
    private Label moves;

    @FXML
    private Label fewest;

    @FXML
    private Label title;

    @FXML
    private Label details;

    @FXML
    private TwistIcons twists;

    @FXML
    private BoardView board;

    @FXML
    private Node tick;

    @FXML
    private Node crown;

    @FXML
    private Label note;

    @FXML
    private Label rules;

    @FXML
    private Button proceed;

    @FXML
    private HintBar hints;

    public PuzzleController(PuzzleViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        moves.textProperty().bind(model.moves().asString());
        fewest.setText(Integer.toString(model.fewestMoves()));
        title.setText(model.title());
        details.setText(model.subtitle());
        twists.show(model.twists(), model.rules());
        board.bind(model.look(), model.frame());
        board.widenScenery();
        board.setOnMouseClicked(click -> model.click(board.cellAt(click.getX(), click.getY())));
        List.of(tick, crown).forEach(mark -> mark.managedProperty().bind(mark.visibleProperty()));
        note.textProperty().bind(model.note());
        rules.setText(model.rules());
        model.outcome().subscribe(outcome -> {
            tick.setVisible(outcome == PuzzleViewModel.Outcome.SOLVED);
            crown.setVisible(outcome == PuzzleViewModel.Outcome.CROWNED);
            proceed.setVisible(outcome != PuzzleViewModel.Outcome.OPEN);
            proceed.setText(model.proceedLabel());
            rules.setVisible(!proceed.isVisible() && !model.twists().isEmpty());
            Focus.request(proceed.isVisible() ? proceed : board);
        });
        proceed.setOnAction(press -> model.proceed());
        hints.bind(model.hints());
    }
}
