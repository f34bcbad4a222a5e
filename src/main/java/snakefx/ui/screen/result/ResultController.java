package snakefx.ui.screen.result;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Pane;
import snakefx.text.RewardNote;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.Picture;
import snakefx.ui.control.Animations;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.ProgressMarks;
import snakefx.ui.control.RewardPicture;
import snakefx.ui.control.ScoreTable;

/** Binds {@code result.fxml}. */
public final class ResultController {
    private static final PseudoClass RECORD = PseudoClass.getPseudoClass("record");

    private final ResultViewModel model;

    @FXML
    private BoardView board;

    @FXML
    private ProgressMarks stars;

    @FXML
    private Label headline;

    @FXML
    private Pane apple;

    @FXML
    private Label score;

    @FXML
    private Label duel;

    @FXML
    private Label standing;

    @FXML
    private ScoreTable table;

    @FXML
    private Node reward;

    @FXML
    private Pane rewardPicture;

    @FXML
    private Label rewardKind;

    @FXML
    private Label rewardName;

    @FXML
    private Label rewardReason;

    @FXML
    private Node nameRow;

    @FXML
    private TextField name;

    @FXML
    private Button proceed;

    @FXML
    private Button again;

    @FXML
    private Button gently;

    @FXML
    private Button watch;

    @FXML
    private Button share;

    @FXML
    private Button scores;

    @FXML
    private Button map;

    @FXML
    private Button menu;

    @FXML
    private HintBar hints;

    public ResultController(ResultViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        board.bind(model.look(), model.frame());
        board.followsProperty().set(true);
        hints.bind(model.hints());
        bindSummary();
        bindButtons();
        model.rows().subscribe(rows -> {
            table.show(rows);
            table.setManaged(!rows.isEmpty());
        });
        rewardKind.textProperty().bind(model.rewardHeading());
        model.rewards().subscribe(earned -> earned.stream().findFirst().ifPresent(this::showReward));
        name.textProperty().bindBidirectional(model.name());
        model.asksName().subscribe(asking -> {
            nameRow.setVisible(asking);
            Focus.request(asking ? name : proceed);
            name.selectAll();
        });
    }

    private void bindSummary() {
        score.textProperty().bind(model.figure());
        duel.setText(model.duel());
        duel.setManaged(!model.duel().isEmpty());
        apple.getChildren().setAll(List.of(new Picture(model.icon())));
        apple.setVisible(!model.result().showsTime());
        apple.setManaged(apple.isVisible());
        stars.setVisible(model.result().stars().isPresent());
        stars.show(model.starsLanded().get(), model.starsInWords());
        model.starsLanded().subscribe((before, landed) -> {
            stars.show(landed.intValue(), model.starsInWords());
            Animations.pop(stars.getChildren().get(landed.intValue() - 1), 1.7);
        });
        model.summary().subscribe(summary -> {
            headline.setText(summary.headline());
            standing.setText(summary.verdict());
            standing.pseudoClassStateChanged(RECORD, summary.isRecord());
        });
    }

    private void bindButtons() {
        proceed.setText(model.proceedLabel());
        proceed.setOnAction(press -> model.proceed());
        again.setVisible(model.result().onward().isPresent());
        again.setOnAction(press -> model.playAgain());
        gently.setVisible(model.offersGentleSpeed());
        gently.setOnAction(press -> model.playGently());
        watch.setOnAction(press -> model.watch());
        share.setText(model.shareLabel());
        share.setOnAction(press -> model.share());
        scores.setOnAction(press -> model.showScores());
        map.setText(model.exitLabel());
        map.setOnAction(press -> model.leave());
        menu.setOnAction(press -> model.leave());
    }

    private void showReward(RewardNote note) {
        reward.setVisible(true);
        rewardPicture.getChildren().setAll(List.of(RewardPicture.of(note.reward())));
        rewardName.setText(note.name());
        rewardReason.setText(note.earnedBy());
    }
}
