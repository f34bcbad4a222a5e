package snakefx.ui.screen.newgame;

import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import snakefx.input.ScreenCommand;
import snakefx.ui.control.CommandEvent;
import snakefx.ui.control.HintBar;

/** Binds {@code new-game.fxml}. */
public final class NewGameController {
    private final NewGameViewModel model;

    @FXML
    private Label best;

    @FXML
    private TextField code;

    @FXML
    private Button surprise;

    @FXML
    private Button edit;

    @FXML
    private Button watch;

    @FXML
    private Button start;

    @FXML
    private HintBar hints;

    public NewGameController(NewGameViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        surprise.setOnAction(press -> model.surprise());
        code.addEventHandler(
                CommandEvent.GIVEN, event -> event.handle(List.of(ScreenCommand.CONFIRM), start::requestFocus));
        code.textProperty().subscribe((before, text) -> {
            if (!code.isFocused() && !text.isEmpty()) {
                start.requestFocus();
            }
        });
        best.textProperty().bind(model.best());
        code.textProperty().bindBidirectional(model.code());
        edit.textProperty().bind(model.editLabel());
        edit.setOnAction(press -> model.edit());
        watch.setOnAction(press -> model.watchAutopilot());
        start.setOnAction(press -> model.start());
        model.startFocused().bind(start.focusedProperty());
        hints.bind(model.hints());
    }
}
