package snakefx.ui.control;

import java.util.Set;
import javafx.scene.AccessibleRole;
import javafx.scene.layout.HBox;
import snakefx.engine.twist.TwistType;
import snakefx.ui.board.Picture;

/**
 * The icons of some twists in a row. Those that do not fit are counted. The last are kept, since a level's creatures
 * come last.
 */
public final class TwistIcons extends HBox {
    private static final int MOST = 4;

    public TwistIcons() {
        getStyleClass().add("twist-icons");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setMinWidth(USE_PREF_SIZE);
    }

    public void show(Set<TwistType> twists, String inWords) {
        int shown = twists.size() > MOST ? MOST - 1 : twists.size();
        getChildren()
                .setAll(twists.stream()
                        .skip(twists.size() - shown)
                        .map(Picture::of)
                        .toList());
        if (shown < twists.size()) {
            getChildren().add(Labels.styled("+" + (twists.size() - shown), "strong"));
        }
        setAccessibleText(inWords);
    }
}
