package snakefx.ui.control;

import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import snakefx.common.Names;

/** A text field that takes only as much typed or pasted text as a player's name has room for. */
public final class NameField extends TextField {
    public NameField() {
        setTextFormatter(new TextFormatter<>(NameField::withinLimit));
        // JavaFX turns on dead keys and input methods only for a field that has its skin when it gets the focus.
        setSkin(createDefaultSkin());
    }

    private static TextFormatter.Change withinLimit(TextFormatter.Change edit) {
        String wanted = edit.getControlNewText();
        int excess = wanted.length() - Names.shortened(wanted).length();
        if (excess > 0) {
            edit.setText(edit.getText().substring(0, Math.max(0, edit.getText().length() - excess)));
            int caret = edit.getRangeStart() + edit.getText().length();
            edit.selectRange(caret, caret);
        }
        return edit;
    }
}
