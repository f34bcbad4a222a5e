package snakefx.ui.screen.library;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import snakefx.profile.LevelFile;
import snakefx.ui.board.Picture;
import snakefx.ui.control.Chooser;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.Labels;
import snakefx.ui.control.TwistIcons;

/** Binds {@code library.fxml}. */
public final class LibraryController {
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private final LibraryViewModel model;
    private final LevelPages pages;

    @FXML
    private Label count;

    @FXML
    private Button undo;

    @FXML
    private Button paste;

    @FXML
    private Button create;

    @FXML
    private Node filled;

    @FXML
    private GridPane grid;

    @FXML
    private Chooser page;

    @FXML
    private Thumbnail preview;

    @FXML
    private Label name;

    @FXML
    private Label byline;

    @FXML
    private Pane goalIcon;

    @FXML
    private Label goal;

    @FXML
    private TwistIcons twists;

    @FXML
    private Label problems;

    @FXML
    private Button play;

    @FXML
    private Button edit;

    @FXML
    private Button duplicate;

    @FXML
    private Button rename;

    @FXML
    private Button share;

    @FXML
    private Button delete;

    @FXML
    private Node empty;

    @FXML
    private Pane samples;

    @FXML
    private Button createFirst;

    @FXML
    private Button pasteFirst;

    @FXML
    private Node question;

    @FXML
    private TextField newName;

    @FXML
    private Button useName;

    @FXML
    private Label asked;

    @FXML
    private Label progress;

    @FXML
    private Button choose;

    @FXML
    private Button makePack;

    @FXML
    private HintBar hints;

    @FXML
    private HintBar questionHints;

    public LibraryController(LibraryViewModel model) {
        this.model = model;
        pages = model.pages();
    }

    @FXML
    void initialize() {
        count.textProperty().bind(model.count());
        hints.bind(model.hints());
        questionHints.bind(model.hints());
        hints.visibleProperty().bind(question.visibleProperty().not());
        bindButtons();
        bindGrid();
        pages.selected().subscribe(slot -> slot.ifPresent(this::showDetails));
        samples.getChildren()
                .setAll(model.samples().stream().map(this::thumbnailOf).toList());

        filled.visibleProperty()
                .bind(pages.files().map(files -> !files.isEmpty()).orElse(false));
        empty.visibleProperty().bind(pages.files().map(List::isEmpty).orElse(false));
        newName.textProperty().bindBidirectional(model.newName());
        newName.setOnAction(enter -> model.answer());
        model.question().subscribe(next -> {
            next.ifPresent(it -> {
                asked.setText(model.word(it.title()));
                useName.setText(model.word(it.action()));
            });
            question.setVisible(next.isPresent());
        });
        Stream.of(filled, empty, question)
                .forEach(part -> part.visibleProperty().subscribe((before, after) -> focus()));
    }

    private void bindButtons() {
        Stream.of(create, createFirst).forEach(button -> button.setOnAction(press -> model.create()));
        Stream.of(paste, pasteFirst).forEach(button -> button.setOnAction(press -> model.paste()));
        undo.setOnAction(press -> model.undo());
        undo.visibleProperty().bind(model.canUndo());
        play.setOnAction(press -> model.play());
        edit.setOnAction(press -> model.edit());
        duplicate.setOnAction(press -> model.duplicate());
        rename.setOnAction(press -> model.beginRenaming());
        share.setOnAction(press -> model.share());
        choose.setOnAction(press -> model.choose());
        makePack.setOnAction(press -> model.beginPack());
        delete.setOnAction(press -> model.delete());
        useName.setOnAction(press -> model.answer());
    }

    private void bindGrid() {
        for (int place = 0; place < LevelPages.PAGE_SIZE; place++) {
            grid.add(tile(place), place % LevelPages.COLUMNS, place / LevelPages.COLUMNS);
        }
        grid.accessibleTextProperty().bind(name.textProperty().concat(". ").concat(goal.textProperty()));
        grid.setOnScroll(wheel -> pages.move(-LevelPages.COLUMNS * (int) Math.signum(wheel.getDeltaY())));
        model.gridFocused().bind(grid.focusedProperty());
        page.bind(model.pageNumber(), pages::turn);
        page.visibleProperty()
                .bind(pages.files()
                        .map(files -> files.size() > LevelPages.PAGE_SIZE)
                        .orElse(false));
    }

    private Node tile(int place) {
        var thumbnail = new Thumbnail();
        Label label = Labels.styled("", "name");
        VBox.setVgrow(thumbnail, Priority.ALWAYS);
        var tile = new VBox(thumbnail, label);
        tile.getStyleClass().add("level-tile");
        GridPane.setHgrow(tile, Priority.ALWAYS);
        GridPane.setVgrow(tile, Priority.ALWAYS);
        pages.page().map(slots -> slots.stream().skip(place).findFirst()).subscribe(slot -> {
            tile.setDisable(slot.isEmpty());
            label.setText(slot.map(it -> model.titleOf(it.file())).orElse(""));
            thumbnail.show(slot.flatMap(LevelPages.Slot::card), model::lookOf);
        });
        model.chosen()
                .subscribe(() -> pages.page().get().stream()
                        .skip(place)
                        .findFirst()
                        .ifPresent(slot -> label.setText(model.titleOf(slot.file()))));
        pages.index()
                .subscribe(index ->
                        tile.pseudoClassStateChanged(SELECTED, index.intValue() % LevelPages.PAGE_SIZE == place));
        tile.setOnMouseClicked(click -> {
            grid.requestFocus();
            pages.selectOnPage(place);
            if (click.getClickCount() == 2) {
                model.open();
            }
        });
        return tile;
    }

    private Thumbnail thumbnailOf(LevelCard card) {
        var thumbnail = new Thumbnail();
        thumbnail.show(Optional.of(card), model::lookOf);
        HBox.setHgrow(thumbnail, Priority.ALWAYS);
        return thumbnail;
    }

    private void showDetails(LevelPages.Slot slot) {
        Optional<LevelCard> card = slot.card();
        preview.show(card, model::lookOf);
        name.setText(model.titleOf(slot.file()));
        progress.setText(model.progressOf(slot.file()));
        byline.setText(card.map(LevelCard::byline).orElse(""));
        goal.setText(card.map(LevelCard::goal).orElse(""));
        goalIcon.getChildren()
                .setAll(card.stream().map(it -> new Picture(it.icon())).toList());
        twists.show(
                card.map(LevelCard::twists).orElse(Set.of()),
                card.map(model::twistsOf).orElse(""));
        problems.setText(card.map(model::problemsOf).orElse(""));
        problems.setManaged(!problems.getText().isEmpty());
        play.setDisable(card.filter(it -> !it.isPlayable()).isPresent());
        Stream.of(edit, duplicate, share)
                .forEach(button -> button.setDisable(!(slot.file() instanceof LevelFile.Good)));
        Stream.of(rename, choose)
                .forEach(button ->
                        button.setDisable(edit.isDisabled() || slot.file().isDraft()));
    }

    private void focus() {
        if (question.isVisible()) {
            Focus.request(newName);
            newName.selectAll();
        } else {
            Focus.request(empty.isVisible() ? createFirst : grid);
        }
    }
}
