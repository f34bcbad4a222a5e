package snakefx.ui.control;

import javafx.beans.property.StringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;

/** A wide button, with a quieter note at its right end. */
public final class MenuEntry extends Button {
    private final Label note = Labels.styled("", "note");

    public MenuEntry() {
        getStyleClass().add("menu-entry");
        note.setManaged(false);
        note.setMouseTransparent(true);
        accessibleHelpProperty().bind(note.textProperty());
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

    /**
     * Lays out the note too. The skin knows nothing of the note, and drops it whenever it rebuilds the button's
     * children.
     */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (!getChildren().contains(note)) {
            getChildren().add(note);
            note.applyCss();
        }
        double width = snapSizeX(getWidth() * 0.56);
        note.resizeRelocate(getWidth() - width - snappedRightInset(), 0, width, getHeight());
    }
}
