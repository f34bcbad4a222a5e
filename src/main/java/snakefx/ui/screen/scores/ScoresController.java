package snakefx.ui.screen.scores;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import snakefx.ui.control.CommandList;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Labels;
import snakefx.ui.control.MenuColumn;
import snakefx.ui.control.NodeCell;
import snakefx.ui.control.ScoreTable;
import snakefx.ui.control.TwistIcons;

/** Binds {@code scores.fxml}. */
public final class ScoresController {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final ScoresViewModel model;

    @FXML
    private Pane groups;

    @FXML
    private Node tables;

    @FXML
    private CommandList<ScorePage> categories;

    @FXML
    private Label title;

    @FXML
    private Label details;

    @FXML
    private ScoreTable table;

    @FXML
    private Label splits;

    @FXML
    private Node knownSeed;

    @FXML
    private Node empty;

    @FXML
    private Button play;

    @FXML
    private Button recent;

    @FXML
    private Button statistics;

    @FXML
    private Button askToClear;

    @FXML
    private Node question;

    @FXML
    private Label questionText;

    @FXML
    private MenuColumn answers;

    @FXML
    private Button keep;

    @FXML
    private Button clear;

    @FXML
    private HintBar hints;

    @FXML
    private HintBar questionHints;

    public ScoresController(ScoresViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        play.setOnAction(press -> model.play());
        recent.setOnAction(press -> model.routes().recentGames());
        statistics.setOnAction(press -> model.showStatistics());
        askToClear.setOnAction(press -> model.askToClear());
        keep.setOnAction(press -> model.keep());
        clear.setOnAction(press -> model.clear());

        categories.setCellFactory(list -> new NodeCell<>(this::entry));
        model.groups()
                .subscribe(shown -> groups.getChildren()
                        .setAll(shown.stream().map(this::tab).toList()));
        model.pages().subscribe(this::showPages);
        model.selected().bind(categories.getSelectionModel().selectedItemProperty());
        title.textProperty().bind(model.table().map(ScoresViewModel.Table::title));
        details.textProperty().bind(model.table().map(ScoresViewModel.Table::details));
        splits.textProperty().bind(model.table().map(ScoresViewModel.Table::splits));
        splits.visibleProperty().bind(splits.textProperty().isNotEmpty());
        knownSeed
                .visibleProperty()
                .bind(model.table().map(ScoresViewModel.Table::hasKnownSeed).orElse(false));
        model.table()
                .map(ScoresViewModel.Table::rows)
                .orElse(List.of())
                .subscribe(rows -> table.show(rows, model.routes()::watch));
        table.setOnFocus(model::focusOn);
        empty.visibleProperty().bind(model.empty());
        tables.visibleProperty().bind(empty.visibleProperty().not());
        questionText.textProperty().bind(model.question());
        hints.bind(model.hints());
        questionHints.bind(model.hints());
        hints.visibleProperty().bind(question.visibleProperty().not());

        model.focus().subscribe(area -> showFocus());
        empty.visibleProperty().subscribe((before, after) -> showFocus());
        Focus.onGained(categories, model::keep);
        table.focusWithinProperty().subscribe((before, within) -> {
            if (within) {
                model.focus().set(ScoresViewModel.FocusArea.ROWS);
            }
        });
    }

    /** Shows the list of tables. The selection stays on its category for as long as that is listed. */
    private void showPages(List<ScorePage> pages) {
        ScorePage selected = categories.getSelectionModel().getSelectedItem();
        categories.getItems().setAll(pages);
        categories.getSelectionModel().select(Math.max(0, pages.indexOf(selected)));
    }

    private void showFocus() {
        ScoresViewModel.FocusArea area = model.focus().get();
        question.setVisible(area == ScoresViewModel.FocusArea.QUESTION);
        switch (area) {
            case CATEGORIES -> Focus.request(empty.isVisible() ? play : categories);
            case ROWS -> {
                if (!table.isFocusWithin()) {
                    table.focusFirst();
                }
            }
            case QUESTION -> answers.focusFirst();
        }
    }

    private Node tab(ScoreGroup group) {
        Label tab = Labels.styled(model.nameOf(group), "tab");
        tab.setAccessibleRole(AccessibleRole.TAB_ITEM);
        tab.setOnMouseClicked(click -> model.showGroup(group));
        model.group().subscribe(shown -> tab.pseudoClassStateChanged(SELECTED, shown == group));
        return tab;
    }

    private Region entry(ScorePage page) {
        Label options = Labels.styled(page.details(), "details");
        options.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(options, Priority.ALWAYS);
        var icons = new TwistIcons();
        icons.show(page.twists(), model.twistsOf(page));
        var secondLine = new HBox(options, icons);
        secondLine.setAlignment(Pos.CENTER_LEFT);
        var entry = new VBox(Labels.styled(page.title(), "strong"), secondLine);
        entry.getStyleClass().add("entry");
        entry.setAccessibleText(page.title() + ", " + page.details());
        return entry;
    }
}
