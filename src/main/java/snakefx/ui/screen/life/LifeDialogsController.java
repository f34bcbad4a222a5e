package snakefx.ui.screen.life;

import java.util.List;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import snakefx.content.LibraryPattern;
import snakefx.content.NamedRule;
import snakefx.input.ScreenCommand;
import snakefx.life.LiveCells;
import snakefx.ui.board.Picture;
import snakefx.ui.control.CommandEvent;
import snakefx.ui.control.Focus;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.KeyGrid;
import snakefx.ui.control.Labels;
import snakefx.ui.screen.life.LifeDialogs.Dialog;

/** Binds {@code life-dialogs.fxml}: the library, the rule, the generation to go to, and the list of keys. */
public final class LifeDialogsController {
    private static final int RULES_IN_A_ROW = 4;
    private static final int BOARDS_IN_A_ROW = 6;

    private final LifeViewModel model;
    private final LifeDialogs dialogs;

    @FXML
    private Node scrim;

    @FXML
    private Node picker;

    @FXML
    private Pane kinds;

    @FXML
    private KeyGrid stamps;

    @FXML
    private Label stampName;

    @FXML
    private Label stampNote;

    @FXML
    private HintBar pickerHints;

    @FXML
    private Node earlierDialog;

    @FXML
    private KeyGrid earlier;

    @FXML
    private Label earlierLabel;

    @FXML
    private HintBar earlierHints;

    @FXML
    private Node ruleDialog;

    @FXML
    private TextField ruleText;

    @FXML
    private KeyGrid rules;

    @FXML
    private Label ruleError;

    @FXML
    private HintBar ruleHints;

    @FXML
    private Node generationDialog;

    @FXML
    private TextField generationText;

    @FXML
    private Label generationError;

    @FXML
    private HintBar generationHints;

    @FXML
    private Node keysDialog;

    @FXML
    private Pane keys;

    @FXML
    private Button close;

    public LifeDialogsController(LifeViewModel model) {
        this.model = model;
        dialogs = model.dialogs();
    }

    @FXML
    void initialize() {
        kinds.getChildren()
                .setAll(Stream.of(LibraryPattern.Kind.values())
                        .map(kind -> Labels.styled(dialogs.nameOf(kind), "caption"))
                        .toList());
        kinds.getChildren().forEach(kind -> VBox.setVgrow(kind, Priority.ALWAYS));
        stamps.fill(
                LibraryPattern.values().length / kinds.getChildren().size(),
                Stream.of(LibraryPattern.values()).map(this::card).toList());
        rules.fill(RULES_IN_A_ROW, NamedRule.ALL.stream().map(this::button).toList());
        model.earlier()
                .cards()
                .subscribe((before, cards) -> earlier.fill(
                        BOARDS_IN_A_ROW, cards.stream().map(this::card).toList()));
        bindQuestion(ruleText, ruleError);
        bindQuestion(generationText, generationError);
        Stream.of(pickerHints, earlierHints, ruleHints, generationHints).forEach(bar -> bar.bind(model.hints()));
        keys.getChildren()
                .setAll(dialogs.allKeys().stream().map(HintBar::nodeOf).toList());
        close.setOnAction(press -> dialogs.close());
        scrim.setOnMousePressed(click -> {
            if (scrim.equals(click.getTarget())) {
                dialogs.close();
            }
        });
        dialogs.open().subscribe(this::show);
    }

    private void bindQuestion(TextField field, Label error) {
        field.textProperty().bindBidirectional(dialogs.text());
        field.addEventHandler(
                CommandEvent.GIVEN, event -> event.handle(List.of(ScreenCommand.CONFIRM), dialogs::useText));
        error.textProperty().bind(dialogs.error());
    }

    private void show(Dialog dialog) {
        scrim.setVisible(dialog != Dialog.NONE);
        picker.setVisible(dialog == Dialog.PATTERNS);
        earlierDialog.setVisible(dialog == Dialog.EARLIER_BOARDS);
        ruleDialog.setVisible(dialog == Dialog.RULE);
        generationDialog.setVisible(dialog == Dialog.GENERATION);
        keysDialog.setVisible(dialog == Dialog.KEYS);
        if (dialog == Dialog.PATTERNS) {
            Focus.move(stamps, 0);
        } else if (dialog == Dialog.EARLIER_BOARDS) {
            Focus.move(earlier, 0);
        } else if (dialog == Dialog.RULE || dialog == Dialog.GENERATION) {
            TextField field = dialog == Dialog.RULE ? ruleText : generationText;
            field.requestFocus();
            field.selectAll();
        }
    }

    private Button card(LibraryPattern pattern) {
        Button card = card(pattern.pattern().cells(), dialogs.nameOf(pattern), () -> dialogs.stamp(pattern));
        Focus.onGained(card, () -> {
            stampName.setText(dialogs.nameOf(pattern));
            stampNote.setText(dialogs.noteOn(pattern));
        });
        return card;
    }

    private Button card(EarlierBoards.Card board) {
        Button card = card(board.picture(), board.label(), () -> model.reopen(board));
        Focus.onGained(card, () -> earlierLabel.setText(board.label()));
        return card;
    }

    private static Button card(LiveCells picture, String name, Runnable action) {
        var card = new Button("", picture.isEmpty() ? new Picture("icons/glider") : new Thumbnail(picture));
        card.getStyleClass().setAll("card");
        card.setAccessibleText(name);
        card.setOnAction(press -> action.run());
        return card;
    }

    private Button button(NamedRule rule) {
        var button = new Button(rule.name());
        button.getStyleClass().add("minor");
        button.setOnAction(press -> dialogs.use(rule));
        return button;
    }
}
