package snakefx.ui.control;

import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** A row of marks, of which some are filled: stars, or rounds won. Their style gives them their shape. */
public final class ProgressMarks extends HBox {
    private static final PseudoClass FILLED = PseudoClass.getPseudoClass("filled");

    /** Creates three marks. */
    public ProgressMarks() {
        this(3);
        getChildren().get(1).getStyleClass().add("middle");
    }

    public ProgressMarks(int count) {
        getStyleClass().add("pips");
        setAccessibleRole(AccessibleRole.TEXT);
        getChildren().setAll(Stream.generate(Region::new).limit(count).toList());
    }

    public void show(int filled, String inWords) {
        for (int i = 0; i < getChildren().size(); i++) {
            getChildren().get(i).pseudoClassStateChanged(FILLED, i < filled);
        }
        setAccessibleText(inWords);
    }
}
