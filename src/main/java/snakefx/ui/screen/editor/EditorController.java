package snakefx.ui.screen.editor;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import snakefx.engine.grid.Cell;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.Picture;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;

/** Binds {@code editor.fxml}: the board, what is said of it, and the question before leaving. */
public final class EditorController {
    private static final PseudoClass TROUBLED = PseudoClass.getPseudoClass("troubled");
    private static final int CELLS_PER_SCROLL = 3;

    private final EditorViewModel model;

    @FXML
    private BoardView board;

    @FXML
    private Button undo;

    @FXML
    private Button redo;

    @FXML
    private Pane goalIcon;

    @FXML
    private Label goal;

    @FXML
    private Label position;

    @FXML
    private Label status;

    @FXML
    private Node question;

    @FXML
    private Label questionTitle;

    @FXML
    private Node choices;

    @FXML
    private Node naming;

    @FXML
    private TextField newName;

    @FXML
    private Button useName;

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
        undo.setOnAction(press -> model.undo());
        redo.setOnAction(press -> model.redo());
        undo.disableProperty().bind(model.history().cannotUndo());
        redo.disableProperty().bind(model.history().cannotRedo());
        saveAndLeave.setOnAction(press -> model.saveAndLeave());
        discard.setOnAction(press -> model.leaveWithoutSaving());
        hints.bind(model.hints());
        questionHints.bind(model.hints());
        hints.visibleProperty().bind(question.visibleProperty().not());
        bindStatus();
        bindBoard();
        newName.textProperty().bindBidirectional(model.newName());
        newName.setOnAction(enter -> model.useName());
        useName.setOnAction(press -> model.useName());
        model.question().subscribe(this::ask);
    }

    private void ask(EditorViewModel.Question asked) {
        boolean isForAName = asked == EditorViewModel.Question.NAME;
        question.setVisible(asked != EditorViewModel.Question.NONE);
        choices.setVisible(!isForAName);
        naming.setVisible(isForAName);
        questionTitle.setText(model.words().get(isForAName ? "library.name" : "editor.unsaved"));
        Focus.request(isForAName ? newName : question.isVisible() ? saveAndLeave : board);
        newName.selectAll();
    }

    private void bindStatus() {
        goal.textProperty().bind(model.review().map(LevelReview::goal).orElse(""));
        position.textProperty().bind(model.position());
        status.textProperty().bind(model.status());
        model.review()
                .map(review -> review.refusal().isPresent() ? "icons/warning" : review.goalIcon())
                .orElse("icons/pencil")
                .subscribe(icon -> goalIcon.getChildren().setAll(List.of(new Picture(icon))));
        model.review()
                .map(review ->
                        review.refusal().isPresent() || !review.warnings().isEmpty())
                .orElse(false)
                .subscribe(troubled -> status.pseudoClassStateChanged(TROUBLED, troubled));
    }

    private void bindBoard() {
        board.bind(model.look(), model.frame());
        board.focusedProperty()
                .subscribe((before, focused) -> model.boardFocused().set(focused));
        model.boardFocused().subscribe((before, wanted) -> {
            if (wanted) {
                board.requestFocus();
            }
        });
        model.boardHovered().bind(board.hoverProperty());
        board.setOnMouseMoved(move -> {
            if (!(board.getScene().getFocusOwner() instanceof TextField)) {
                board.requestFocus();
            }
            model.pointAt(cellOf(move));
        });
        board.setOnMousePressed(press -> {
            board.requestFocus();
            model.pressAt(cellOf(press), press.getButton() == MouseButton.SECONDARY);
        });
        board.setOnMouseDragged(drag -> model.pointAt(cellOf(drag)));
        board.setOnMouseReleased(release -> model.editor().end());
        board.setOnScroll(this::scroll);
    }

    private void scroll(ScrollEvent wheel) {
        model.editor()
                .scroll(
                        -CELLS_PER_SCROLL * (int) Math.signum(wheel.getDeltaX()),
                        -CELLS_PER_SCROLL * (int) Math.signum(wheel.getDeltaY()));
    }

    private Cell cellOf(MouseEvent event) {
        return board.cellAt(event.getX(), event.getY());
    }
}
