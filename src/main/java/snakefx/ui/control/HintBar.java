package snakefx.ui.control;

import java.util.HashMap;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;

/** Shows keys and what they do. A click on the hint of a single command gives that command. */
public final class HintBar extends HBox {
    private static final PseudoClass CROWDED = PseudoClass.getPseudoClass("crowded");

    public HintBar() {
        getStyleClass().add("hints");
        setMaxWidth(USE_PREF_SIZE);
        BorderPane.setAlignment(this, Pos.CENTER);
        getChildren().subscribe(() -> pseudoClassStateChanged(CROWDED, false));
        sceneProperty().flatMap(Scene::widthProperty).subscribe(width -> pseudoClassStateChanged(CROWDED, false));
    }

    /** Hints that do not fit, as may happen in a small window and in some languages, get smaller type. */
    @Override
    protected void layoutChildren() {
        if (prefWidth(-1) > getWidth() + 1) {
            pseudoClassStateChanged(CROWDED, true);
        }
        super.layoutChildren();
    }

    public void bind(
            ObservableValue<List<Hint>>
                    hints) { // A hint that stays keeps its node, so that it is not replaced under the pointer.
        var nodes = new HashMap<Hint, Node>();
        hints.subscribe(shown -> getChildren()
                .setAll(shown.stream()
                        .map(hint -> nodes.computeIfAbsent(hint, HintBar::nodeOf))
                        .toList()));
    }

    public static Node nodeOf(Hint hint) {
        var node = new HBox(Labels.styled(hint.keys(), "key-cap"), Labels.styled(hint.label(), "action"));
        node.getStyleClass().add("hint");
        hint.command().ifPresent(command -> {
            node.setCursor(Cursor.HAND);
            node.setOnMouseClicked(click -> node.fireEvent(new CommandEvent(CommandEvent.REQUESTED, command)));
        });
        return node;
    }
}
