package snakefx.ui.screen.play;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import snakefx.input.GameCommand;
import snakefx.session.Phase;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Labels;
import snakefx.ui.control.Meter;

/** Binds {@code play.fxml}. */
public final class PlayController {
    private final PlayViewModel model;

    @FXML
    private Node screen;

    @FXML
    private BoardView board;

    @FXML
    private StackPane prompts;

    @FXML
    private Region prompt;

    @FXML
    private GridPane keys;

    @FXML
    private Label goal;

    @FXML
    private Label hint;

    @FXML
    private Label ready;

    @FXML
    private Label count;

    @FXML
    private Node restartPrompt;

    @FXML
    private Label restartText;

    @FXML
    private Meter restartMeter;

    @FXML
    private HintBar hints;

    public PlayController(PlayViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        board.bind(model.look(), model.frame());
        model.following().bind(board);
        hints.bind(model.hints());
        prompts.alignmentProperty().bind(model.prompts().position());
        // A twist's card has a board of its own, which must not be taken for this one.
        prompts.visibleProperty()
                .bind(model.introductions().card().map(card -> false).orElse(true));
        board.opacityProperty().bind(prompts.visibleProperty().map(shown -> shown ? 1 : 0));
        prompt.visibleProperty().bind(model.prompts().text().isNotEmpty());
        new CardPlacement(prompt, prompts, board, model.prompts()).attach();
        ready.textProperty().bind(model.prompts().text());
        goal.textProperty().bind(model.prompts().goal());
        hint.textProperty().bind(model.prompts().hint());
        model.prompts().keys().subscribe(this::showKeys);
        count.textProperty().bind(model.count().asString());
        count.visibleProperty().bind(model.count().greaterThan(0));
        restartPrompt.visibleProperty().bind(model.restartHeld());
        restartText.textProperty().bind(model.restartPrompt());
        model.restartProgress().subscribe(part -> restartMeter.show(part.doubleValue()));
        model.mouse().attach(screen, board);
        board.setOnMousePressed(press -> model.click());
        model.phase().map(phase -> phase == Phase.PAUSED).subscribe(paused -> {
            if (!paused) {
                Focus.request(board);
            }
        });
    }

    /** Lays the keys out as the arrows lie on a keyboard: the first of four above the others. */
    private void showKeys(List<String> names) {
        keys.getChildren().clear();
        keys.setManaged(!names.isEmpty());
        for (int i = 0; i < names.size(); i++) {
            boolean isUp = i == 0 && names.size() == GameCommand.FIRST_SET.size();
            keys.add(Labels.styled(names.get(i), "key-cap"), isUp ? 2 : i, isUp ? 0 : 1);
        }
    }
}
