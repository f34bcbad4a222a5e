package snakefx.ui.screen.expedition;

import java.util.List;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import snakefx.content.expedition.SnakeSpecies;
import snakefx.ui.control.Chooser;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.KeyGrid;
import snakefx.ui.control.PerkIcon;

/** Binds {@code camp.fxml}. */
public final class CampController {
    private static final PseudoClass LOCKED = PseudoClass.getPseudoClass("locked");
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final CampViewModel model;

    @FXML
    private KeyGrid species;

    @FXML
    private Label about;

    @FXML
    private Chooser rank;

    @FXML
    private Label rule;

    @FXML
    private TextField seed;

    @FXML
    private Button resume;

    @FXML
    private Button begin;

    @FXML
    private Label tableTitle;

    @FXML
    private Pane heading;

    @FXML
    private Pane table;

    @FXML
    private Node none;

    @FXML
    private HintBar hints;

    public CampController(CampViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        species.fill(
                SnakeSpecies.values().length,
                Stream.of(SnakeSpecies.values()).map(this::card).toList());
        about.textProperty().bind(model.species.map(kind -> model.noteOf(kind).about()));
        rank.bind(model.rankName(), model::stepRank);
        rule.textProperty().bind(model.rankRule());
        model.seed.bind(seed.textProperty());
        seed.setOnAction(press -> model.begin());
        hints.bind(model.hints());

        resume.setVisible(model.toContinue().isPresent());
        model.toContinue().ifPresent(resume::setText);
        resume.setOnAction(press -> model.resume());
        begin.setText(model.toBegin());
        begin.setOnAction(press -> model.begin());
        Button first = resume.isVisible() ? resume : begin;
        first.getStyleClass().add("main");
        Focus.request(first);

        tableTitle.textProperty().bind(model.tableTitle());
        heading.getChildren().setAll(List.of(line(model.headings())));
        model.table().subscribe(rows -> {
            table.getChildren().setAll(rows.stream().map(this::row).toList());
            none.setVisible(rows.isEmpty());
        });
    }

    private Button card(SnakeSpecies kind) {
        CampViewModel.SpeciesNote note = model.noteOf(kind);
        var card = new Button(note.name(), PerkIcon.named("species-" + kind.id()));
        card.getStyleClass().setAll("card");
        card.pseudoClassStateChanged(LOCKED, !note.isOpen());
        card.setAccessibleHelp(note.about());
        model.species.subscribe(chosen -> card.pseudoClassStateChanged(SELECTED, chosen == kind));
        card.setOnAction(press -> model.species.set(kind));
        return card;
    }

    private Button row(CampViewModel.Row row) {
        Pane cells = line(row.cells());
        var button = new Button("", cells);
        button.getStyleClass().setAll("card");
        button.setAccessibleText(String.join(", ", row.cells()));
        cells.prefWidthProperty().bind(button.widthProperty());
        button.setOnAction(press -> model.watch(row));
        return button;
    }

    private static Pane line(List<String> texts) {
        var line = new HBox(texts.stream().map(Label::new).toArray(Node[]::new));
        line.getStyleClass().add("line");
        line.getChildren().get(0).getStyleClass().add("place");
        line.getChildren().stream().skip(1).forEach(cell -> HBox.setHgrow(cell, Priority.ALWAYS));
        return line;
    }
}
