package snakefx.ui.screen.result;

import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.ProgressMarks;
import snakefx.ui.control.ScoreTable;

/** Binds {@code result.fxml}. */
public final class ResultController {
    private static final PseudoClass RECORD = PseudoClass.getPseudoClass("record");

    private final ResultViewModel model;

    @FXML
    private BoardView board;

    @FXML
    private Label cause;

    @FXML
    private Label score;

    @FXML
    private ProgressMarks stars;

    @FXML
    private Label par;

    @FXML
    private Label standing;

    @FXML
    private ScoreTable table;

    @FXML
    private Node nameRow;

    @FXML
    private TextField name;

    @FXML
    private Button proceed;

    @FXML
    private Button watch;

    @FXML
    private Button scores;

    @FXML
    private HintBar hints;

    public ResultController(ResultViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        board.bind(model.look(), model.frame());
        cause.setText(model.cause());
        score.setText(Integer.toString(model.points()));
        stars.setVisible(model.stars().isPresent());
        stars.show(model.stars().orElse(0), model.starsInWords());
        par.setText(model.par());
        par.setVisible(stars.isVisible());
        standing.textProperty().bind(model.verdict());
        model.isRecord().subscribe(isRecord -> standing.pseudoClassStateChanged(RECORD, isRecord));
        model.rows().subscribe(rows -> table.show(rows));
        hints.bind(model.hints());

        proceed.setText(model.proceedLabel());
        proceed.setOnAction(press -> model.proceed());
        watch.setOnAction(press -> model.watch());
        scores.setOnAction(press -> model.showScores());

        name.textProperty().bindBidirectional(model.name());
        model.asksName().subscribe(asking -> {
            nameRow.setVisible(asking);
            Focus.request(asking ? name : proceed);
            name.selectAll();
        });
    }
}
