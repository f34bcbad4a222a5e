package snakefx.ui.screen.editor;

import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import snakefx.engine.grid.Cell;
import snakefx.ui.board.BoardView;
import snakefx.ui.control.Chooser;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;

/** Binds {@code editor.fxml}. */
public final class EditorController {
    private final EditorViewModel model;

    @FXML
    private BoardView board;

    @FXML
    private TextField name;

    @FXML
    private Chooser brush;

    @FXML
    private Chooser width;

    @FXML
    private Chooser height;

    @FXML
    private Chooser edges;

    @FXML
    private Chooser goal;

    @FXML
    private Button play;

    @FXML
    private Button save;

    @FXML
    private Label status;

    @FXML
    private Node question;

    @FXML
    private Button saveAndLeave;

    @FXML
    private Button discard;

    @FXML
    private HintBar hints;

    @FXML
    private HintBar questionHints;

    public EditorController(EditorViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        ObservableValue<EditorViewModel.Form> form = model.form();
        brush.bind(form.map(EditorViewModel.Form::brush), model::stepBrush);
        width.bind(form.map(EditorViewModel.Form::width), by -> model.resize(by, 0));
        height.bind(form.map(EditorViewModel.Form::height), by -> model.resize(0, by));
        edges.bind(form.map(EditorViewModel.Form::edges), model::stepEdges);
        goal.bind(form.map(EditorViewModel.Form::goal), model::stepGoal);
        status.textProperty().bind(form.map(EditorViewModel.Form::status));
        name.textProperty().bindBidirectional(model.name());
        play.setOnAction(press -> model.play());
        save.setOnAction(press -> model.save());
        saveAndLeave.setOnAction(press -> model.saveAndLeave());
        discard.setOnAction(press -> model.leaveWithoutSaving());
        hints.bind(model.hints());
        questionHints.bind(model.hints());
        hints.visibleProperty().bind(question.visibleProperty().not());

        board.bind(model.look(), model.frame());
        model.boardFocused().bind(board.focusedProperty());
        model.boardHovered().bind(board.hoverProperty());
        board.setOnMouseMoved(move -> model.pointAt(cellOf(move)));
        board.setOnMouseDragged(drag -> model.dragTo(cellOf(drag)));
        board.setOnMousePressed(press -> {
            board.requestFocus();
            model.pressAt(cellOf(press), press.getButton() == MouseButton.SECONDARY);
        });

        model.asksToSave().subscribe(asking -> {
            question.setVisible(asking);
            Focus.request(asking ? saveAndLeave : board);
        });
    }

    private Cell cellOf(MouseEvent event) {
        return board.cellAt(event.getX(), event.getY());
    }
}
