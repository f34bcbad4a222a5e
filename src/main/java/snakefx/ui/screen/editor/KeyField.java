package snakefx.ui.screen.editor;

import javafx.beans.NamedArg;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.control.skin.TextFieldSkin;
import javafx.scene.layout.VBox;
import snakefx.ui.control.Labels;

/** A text field for one key of a level, under its name. */
public final class KeyField extends VBox {
    private final TextField field = new TextField();

    /** Whether the text is being set from the draft, and not by the player. */
    private boolean isFollowing;

    public KeyField(@NamedArg("name") String name, @NamedArg(value = "prompt", defaultValue = "") String prompt) {
        getStyleClass().add("key-field");
        field.setPromptText(prompt);
        field.setAccessibleText(name);
        // JavaFX turns on dead keys and input methods only for a field that has its skin when it gets the focus.
        field.setSkin(new TextFieldSkin(field));
        Label caption = Labels.styled(name, "caption");
        caption.setLabelFor(field);
        getChildren().addAll(caption, field);
        managedProperty().bind(visibleProperty());
    }

    void bind(DraftForm.Entry entry) {
        field.setTextFormatter(new TextFormatter<>(edit ->
                isFollowing || !edit.isContentChange() || entry.allows().test(edit.getControlNewText()) ? edit : null));
        field.textProperty().subscribe((before, text) -> {
            if (!isFollowing) {
                entry.type().accept(text);
            }
        });
        entry.value().subscribe(this::follow);
        field.focusedProperty()
                .subscribe((before, after) -> follow(entry.value().getValue()));
    }

    private void follow(String value) {
        if (!field.getText().strip().equals(value)) {
            isFollowing = true;
            field.setText(value);
            field.end();
            isFollowing = false;
        }
    }
}
