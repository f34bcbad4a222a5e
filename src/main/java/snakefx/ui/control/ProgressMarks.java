package snakefx.ui.control;

import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Three marks, of which some are filled: stars, or rounds won. Their style gives them their shape. */
public final class ProgressMarks extends HBox {
    private static final PseudoClass FILLED = PseudoClass.getPseudoClass("filled");
    private static final int COUNT = 3;

    public ProgressMarks() {
        getStyleClass().add("pips");
        setAccessibleRole(AccessibleRole.TEXT);
        getChildren().setAll(Stream.generate(Region::new).limit(COUNT).toList());
        getChildren().get(1).getStyleClass().add("middle");
    }

    public void show(int filled, String inWords) {
        for (int i = 0; i < COUNT; i++) {
            getChildren().get(i).pseudoClassStateChanged(FILLED, i < filled);
        }
        setAccessibleText(inWords);
    }
}
