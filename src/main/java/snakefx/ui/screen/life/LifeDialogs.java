package snakefx.ui.screen.life;

import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import snakefx.life.LifeException;
import snakefx.life.Rule;
import snakefx.text.Words;
import snakefx.ui.control.HintBar;
import snakefx.ui.control.MenuColumn;
import snakefx.ui.control.MenuEntry;

/** What opens over the sandbox: the pattern picker, the rule, and the list of keys. */
public final class LifeDialogs {
    private Runnable onEnter = () -> {};

    @FXML
    private Pane scrim;

    @FXML
    private Node picker;

    @FXML
    private MenuColumn stamps;

    @FXML
    private Node ruleDialog;

    @FXML
    private TextField ruleText;

    @FXML
    private Label ruleError;

    @FXML
    private Node keysDialog;

    @FXML
    private Pane keys;

    void pick(Consumer<LibraryPattern> chosen) {
        stamps.getChildren().clear();
        for (LibraryPattern stamp : LibraryPattern.values()) {
            var entry = new MenuEntry();
            entry.setText(Words.ENGLISH.get("stamp", stamp));
            entry.setNote(Words.ENGLISH.get("discoverer", stamp));
            entry.setOnAction(event -> {
                close();
                chosen.accept(stamp);
            });
            stamps.getChildren().add(entry);
        }
        show(picker);
        stamps.focusFirst();
    }

    void askRule(Rule current, Consumer<Rule> chosen) {
        onEnter = () -> {
            try {
                chosen.accept(Rule.parse(ruleText.getText().strip()));
                close();
            } catch (LifeException e) {
                ruleError.setText(Words.ENGLISH.format("life.rule.refused", e.getMessage()));
            }
        };
        ruleError.setText("");
        ruleText.setText(current.toString());
        show(ruleDialog);
        ruleText.requestFocus();
        ruleText.selectAll();
    }

    void listKeys() {
        onEnter = this::close;
        HintBar.fill(keys, Words.ENGLISH.get("life.keys"));
        show(keysDialog);
    }

    boolean isOpen() {
        return scrim.isVisible();
    }

    /** Tells whether the key was used. */
    boolean keyPressed(KeyCode key) {
        if (key == KeyCode.ESCAPE) {
            close();
        } else if (key == KeyCode.ENTER && !picker.isVisible()) {
            onEnter.run();
        } else {
            return false;
        }
        return true;
    }

    @FXML
    void close() {
        scrim.setVisible(false);
        scrim.getParent().requestFocus();
    }

    @FXML
    void closeIfBeside(MouseEvent click) {
        if (scrim.equals(click.getTarget())) {
            close();
        }
    }

    private void show(Node dialog) {
        scrim.getChildren().forEach(child -> child.setVisible(child.equals(dialog)));
        scrim.setVisible(true);
    }
}
