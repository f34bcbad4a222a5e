package snakefx.ui.screen.play;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import snakefx.input.GameCommand;
import snakefx.ui.control.Labels;
import snakefx.ui.control.Meter;

/** Binds {@code play-area.fxml}, which is all of the play screen but the line above the board. */
public final class PlayController extends SteeredController {
    private final PlayViewModel model;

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
    private Node restartPrompt;

    @FXML
    private Label restartText;

    @FXML
    private Meter restartMeter;

    public PlayController(PlayViewModel model) {
        super(model);
        this.model = model;
    }

    @FXML
    @Override
    void initialize() {
        super.initialize();

        prompts.alignmentProperty().bind(model.prompts().position());

        prompt.visibleProperty().bind(model.prompts().text().isNotEmpty());
        new CardPlacement(prompt, prompts, board, model.prompts()).attach();
        ready.textProperty().bind(model.prompts().text());
        goal.textProperty().bind(model.prompts().goal());
        hint.textProperty().bind(model.prompts().hint());
        model.prompts().keys().subscribe(this::showKeys);

        restartPrompt.visibleProperty().bind(model.restartHeld());
        restartText.textProperty().bind(model.restartPrompt());
        model.restartProgress().subscribe(part -> restartMeter.show(part.doubleValue()));

        board.setOnMousePressed(press -> model.click());
    }

    /** Lays the keys out as the arrows lie on a keyboard: the first of four above the others. */
    private void showKeys(List<String> names) {
        keys.getChildren().clear();
        keys.setManaged(!names.isEmpty());
        for (int i = 0; i < names.size(); i++) {
            boolean isUp = i == 0 && names.size() == GameCommand.MAIN_SET.size();
            keys.add(Labels.styled(names.get(i), "key-cap"), isUp ? 2 : i, isUp ? 0 : 1);
        }
    }
}
