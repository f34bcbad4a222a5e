package snakefx.ui.screen.daily;

import java.util.List;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import snakefx.content.Setup;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.Picture;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Labels;
import snakefx.ui.control.TwistNotes;

/** Binds {@code daily.fxml}. */
public final class DailyController {
    private static final PseudoClass EARNED = PseudoClass.getPseudoClass("earned");

    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final DailyViewModel model;

    @FXML
    private Label challenge;

    @FXML
    private Label puzzle;

    @FXML
    private Label untilNext;

    @FXML
    private Label date;

    @FXML
    private Label options;

    @FXML
    private BoardView board;

    @FXML
    private TwistNotes twists;

    @FXML
    private Pane medals;

    @FXML
    private Label best;

    @FXML
    private Label friends;

    @FXML
    private Button play;

    @FXML
    private Label streak;

    @FXML
    private Label month;

    @FXML
    private Node earlier;

    @FXML
    private Node later;

    @FXML
    private GridPane calendar;

    @FXML
    private HintBar hints;

    public DailyController(DailyViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        untilNext.textProperty().bind(model.untilNext());
        date.textProperty().bind(model.date());
        options.textProperty().bind(model.options());
        challenge.setOnMouseClicked(click -> model.showPuzzle(false));
        puzzle.setOnMouseClicked(click -> model.showPuzzle(true));
        model.showsPuzzle().subscribe(isPuzzle -> {
            challenge.pseudoClassStateChanged(SELECTED, !isPuzzle);
            puzzle.pseudoClassStateChanged(SELECTED, isPuzzle);
        });
        board.lookProperty().bind(model.look());
        model.game().subscribe(game -> {
            game.map(BoardFrame::preview).ifPresent(board.frameProperty()::set);
            twists.show(game.map(Setup::twists).orElse(Set.of()), model.words());
            List.of(board, twists, play).forEach(node -> node.setVisible(game.isPresent()));
            Focus.request(play);
        });
        model.targets()
                .subscribe(targets -> medals.getChildren()
                        .setAll(targets.stream().map(DailyController::medal).toList()));
        best.textProperty().bind(model.best());
        friends.textProperty().bind(model.friends());
        friends.managedProperty().bind(friends.textProperty().isNotEmpty());
        play.setOnAction(press -> model.play());
        streak.textProperty().bind(model.streak());
        month.textProperty().bind(model.monthName());
        earlier.setOnMouseClicked(click -> model.turnMonth(-1));
        later.setOnMouseClicked(click -> model.turnMonth(1));
        model.calendar().subscribe(days -> {
            calendar.getChildren().clear();
            model.weekdays().forEach(name -> calendar.addRow(0, Labels.styled(name, "caption", "weekday")));
            days.forEach(day -> calendar.add(day(day), day.column(), day.week() + 1));
        });
        hints.bind(model.hints());
    }

    private static Node medal(DailyGame.Target target) {
        var node = new HBox(
                new Picture("icons/medal-" + target.medal().id()),
                Labels.styled(Integer.toString(target.points()), "subtitle"));
        if (target.isEarned()) {
            node.getChildren().add(new Picture("icons/tick"));
            node.getChildren().get(2).getStyleClass().add("tick");
        }
        node.getStyleClass().addAll("inset", "medal");
        node.pseudoClassStateChanged(EARNED, target.isEarned());
        node.setAccessibleText(target.inWords());
        HBox.setHgrow(node, Priority.ALWAYS);
        return node;
    }

    private Node day(DailyViewModel.Day day) {
        var node = new StackPane(day.outcome()
                .flatMap(DailyGame.Outcome::picture)
                .<Node>map(Picture::new)
                .orElse(Labels.styled(Integer.toString(day.date().getDayOfMonth()), "small")));
        node.setOnMouseClicked(click -> model.choose(day.date()));
        node.getStyleClass().add("day");
        node.pseudoClassStateChanged(EARNED, day.outcome().isPresent());
        node.pseudoClassStateChanged(SELECTED, day.isChosen());
        node.setAccessibleText(day.inWords());
        return node;
    }
}
