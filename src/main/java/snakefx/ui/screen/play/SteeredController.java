package snakefx.ui.screen.play;

import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;

/** Binds what the screens of a run and of a match have in common. */
public abstract sealed class SteeredController permits PlayController, MatchController {
    private final SteeredViewModel model;

    @FXML
    BoardView board;

    @FXML
    StackPane prompts;

    @FXML
    private Node screen;

    @FXML
    private Label count;

    @FXML
    private HintBar hints;

    SteeredController(SteeredViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        model.board.attach(board);
        model.mouse.attach(screen, board);
        Stream.of(MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_RELEASED)
                .forEach(type ->
                        board.addEventHandler(type, click -> model.holdMouseButton(click.isPrimaryButtonDown())));
        hints.bind(model.hints());
        // A twist's card has a board of its own, which must not be taken for this one.
        prompts.visibleProperty()
                .bind(model.introductions.card().map(card -> false).orElse(true));
        board.opacityProperty().bind(prompts.visibleProperty().map(shown -> shown ? 1 : 0));
        count.textProperty().bind(model.count.asString());
        count.visibleProperty().bind(model.count.greaterThan(0));
        model.isPaused.subscribe(paused -> {
            if (!paused) {
                Focus.request(board);
            }
        });
    }
}
