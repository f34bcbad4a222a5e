package snakefx.ui.screen.life;

import snakefx.content.LibraryPattern;

import java.util.ResourceBundle;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Pane;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.MenuColumn;
import snakefx.ui.control.MenuEntry;
import snakefx.ui.screen.life.LifeViewModel.Dialog;

/** Binds {@code life-dialogs.fxml}: the pattern picker, the rule, and the list of keys. */
public final class LifeDialogsController {
    private final LifeViewModel model;

    @FXML
    private ResourceBundle resources;

    @FXML
    private Node scrim;

    @FXML
    private Node picker;

    @FXML
    private MenuColumn stamps;

    @FXML
    private HintBar pickerHints;

    @FXML
    private Node ruleDialog;

    @FXML
    private TextField ruleText;

    @FXML
    private Label ruleError;

    @FXML
    private HintBar ruleHints;

    @FXML
    private Node keysDialog;

    @FXML
    private Pane keys;

    @FXML
    private Button close;

    public LifeDialogsController(LifeViewModel model) {
        this.model = model;
    }

    @FXML
    void initialize() {
        stamps.getChildren()
                .setAll(Stream.of(LibraryPattern.values()).map(this::entry).toList());
        pickerHints.bind(model.hints());
        ruleText.textProperty().bindBidirectional(model.ruleText());
        ruleError.textProperty().bind(model.ruleError());
        ruleHints.bind(model.hints());
        keys.getChildren().setAll(model.allKeys().stream().map(HintBar::nodeOf).toList());
        close.setOnAction(press -> model.dialog().set(Dialog.NONE));
        scrim.setOnMousePressed(click -> {
            if (scrim.equals(click.getTarget())) {
                model.dialog().set(Dialog.NONE);
            }
        });
        model.dialog().subscribe(this::show);
    }

    private void show(Dialog dialog) {
        scrim.setVisible(dialog != Dialog.NONE);
        picker.setVisible(dialog == Dialog.PATTERNS);
        ruleDialog.setVisible(dialog == Dialog.RULE);
        keysDialog.setVisible(dialog == Dialog.KEYS);
        if (dialog == Dialog.PATTERNS) {
            stamps.focusFirst();
        } else if (dialog == Dialog.RULE) {
            ruleText.requestFocus();
            ruleText.selectAll();
        }
    }

    private MenuEntry entry(LibraryPattern pattern) {
        var entry = new MenuEntry();
        entry.setText(resources.getString("stamp." + pattern.id()));
        entry.setNote(resources.getString("discoverer." + pattern.id()));
        entry.setOnAction(press -> model.stamp(pattern));
        return entry;
    }
}
