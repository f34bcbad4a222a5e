package snakefx.ui.screen.puzzles;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import snakefx.content.Puzzle;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.Picture;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.KeyGrid;
import snakefx.ui.control.Labels;

/** Binds {@code puzzles.fxml}. */
public final class PuzzlesController {
    private static final PseudoClass LOCKED = PseudoClass.getPseudoClass("locked");

    private final PuzzlesViewModel model;

    @FXML
    private Label title;

    @FXML
    private Label total;

    @FXML
    private Label page;

    @FXML
    private Pane sets;

    @FXML
    private KeyGrid cards;

    @FXML
    private Label name;

    @FXML
    private Label status;

    @FXML
    private HintBar hints;

    public PuzzlesController(PuzzlesViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        total.textProperty().bind(model.total());
        title.setText(model.title());
        page.textProperty().bind(model.pageNumber().map(number -> number + " ›"));
        page.visibleProperty().bind(model.pageNumber().map(number -> !number.isEmpty()));
        page.setOnMouseClicked(click -> model.turnPage(1));
        name.textProperty().bind(model.name());
        status.textProperty().bind(model.status());
        hints.bind(model.hints());
        model.page().subscribe(this::show);
    }

    private void show(List<List<Puzzle>> rows) {
        Puzzle selected = model.selected().get();
        sets.getChildren().clear();
        int height = Math.max(PuzzlesViewModel.FEWEST_ROWS, rows.size());
        cards.clear(Math.max(PuzzlesViewModel.FEWEST_COLUMNS, rows.get(0).size()), height);
        for (int row = 0; row < height; row++) {
            List<Puzzle> puzzles = row < rows.size() ? rows.get(row) : List.of();
            Label label =
                    Labels.styled(puzzles.isEmpty() ? "" : model.setOf(puzzles.get(0)), "strong", "wrapped", "set");
            VBox.setVgrow(label, Priority.ALWAYS);
            sets.getChildren().add(label);
            for (Puzzle puzzle : puzzles) {
                Button button = button(puzzle);
                cards.add(button, puzzles.indexOf(puzzle), row);
                if (puzzle.equals(selected)) {
                    Focus.request(button);
                }
            }
        }
    }

    private Button button(Puzzle puzzle) {
        var thumbnail = new BoardView();
        thumbnail.lookProperty().bind(model.lookOf(puzzle));
        thumbnail.frameProperty().set(BoardFrame.preview(puzzle.setup()));
        var badge = new StackPane();
        badge.getStyleClass().add("badge");
        var face = new StackPane(thumbnail, Labels.styled(Integer.toString(puzzle.number()), "number"), badge);
        face.getStyleClass().add("face");
        var button = new Button("", face);
        button.getStyleClass().setAll("card");
        button.layoutBoundsProperty().subscribe(bounds -> face.setPrefSize(bounds.getWidth(), bounds.getHeight()));
        button.setOnAction(press -> model.play(puzzle));
        Focus.onGained(button, () -> model.selected().set(puzzle));
        model.card(puzzle).subscribe(card -> {
            button.setAccessibleText(model.nameOf(puzzle) + ", " + card.status());
            button.pseudoClassStateChanged(LOCKED, card.state() == PuzzlesViewModel.State.LOCKED);
            badge.getChildren()
                    .setAll(
                            switch (card.state()) {
                                case OPEN -> List.<Node>of();
                                case LOCKED -> List.of(new Picture("icons/lock"));
                                case SOLVED -> List.of(new Picture("icons/tick"));
                                case CROWNED -> List.of(new Picture("icons/crown"));
                            });
        });
        return button;
    }
}
