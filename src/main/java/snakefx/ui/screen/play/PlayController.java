package snakefx.ui.screen.play;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import snakefx.session.Phase;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.MenuEntry;

/** Binds {@code play.fxml}. */
public final class PlayController {
    private final PlayViewModel model;

    @FXML
    private Region hud;

    @FXML
    private BoardView board;

    @FXML
    private StackPane prompts;

    @FXML
    private Node prompt;

    @FXML
    private Label rules;

    @FXML
    private Label ready;

    @FXML
    private Label count;

    @FXML
    private Node restartPrompt;

    @FXML
    private Label restartText;

    @FXML
    private Node restartBar;

    @FXML
    private Node pauseOverlay;

    @FXML
    private MenuEntry resume;

    @FXML
    private MenuEntry restart;

    @FXML
    private MenuEntry leave;

    @FXML
    private HintBar hints;

    public PlayController(PlayViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        board.bind(model.look(), model.frame());
        hud.maxWidthProperty().bind(board.drawnWidthProperty());
        hints.bind(model.hints());

        prompts.alignmentProperty().bind(model.promptPosition());
        prompt.visibleProperty().bind(model.prompt().isNotEmpty());
        ready.textProperty().bind(model.prompt());
        rules.textProperty().bind(model.rules());
        rules.visibleProperty().bind(rules.textProperty().isNotEmpty());
        count.textProperty().bind(model.count().asString());
        count.visibleProperty().bind(model.count().greaterThan(0));
        restartPrompt.visibleProperty().bind(model.restartHeld());
        restartText.setText(model.restartPrompt());
        restartBar.scaleXProperty().bind(model.restartProgress());

        resume.setNote(model.pauseKey());
        resume.setOnAction(press -> model.togglePause());
        restart.setOnAction(press -> model.restart());
        leave.setOnAction(press -> model.leave());
        model.phase().map(phase -> phase == Phase.PAUSED).subscribe(paused -> {
            pauseOverlay.setVisible(paused);
            Focus.request(paused ? resume : board);
        });
    }
}
