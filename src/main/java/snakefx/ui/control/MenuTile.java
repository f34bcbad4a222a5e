package snakefx.ui.control;

import javafx.beans.NamedArg;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import snakefx.ui.board.Picture;

/** A large button with a picture, a name, a note beneath the name, and more words at its right end. */
public final class MenuTile extends Button {
    private final Label note = Labels.styled("", "note");
    private final Label aside = Labels.styled("", "aside");

    public MenuTile(@NamedArg("picture") String picture) {
        getStyleClass().add("menu-tile");
        Label name = Labels.styled("", "name");
        name.textProperty().bind(textProperty());
        note.managedProperty().bind(note.textProperty().isNotEmpty());
        aside.managedProperty().bind(aside.textProperty().isNotEmpty());
        aside.setMinWidth(USE_PREF_SIZE);
        accessibleHelpProperty().bind(note.textProperty().concat(" ").concat(aside.textProperty()));
        var words = new VBox(name, note);
        words.getStyleClass().add("words");
        HBox.setHgrow(words, Priority.ALWAYS);
        var face = new HBox(new Picture(picture), words, aside);
        face.getStyleClass().add("face");
        face.prefWidthProperty().bind(widthProperty());
        setGraphic(face);
    }

    public StringProperty noteProperty() {
        return note.textProperty();
    }

    public String getNote() {
        return note.getText();
    }

    public void setNote(String text) {
        note.setText(text);
    }

    public StringProperty asideProperty() {
        return aside.textProperty();
    }
}
