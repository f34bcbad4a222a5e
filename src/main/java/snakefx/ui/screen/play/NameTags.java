package snakefx.ui.screen.play;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.control.Labels;

/** Lies over a board, and shows each player's name at their snake's head, edged in the snake's colour. */
public final class NameTags extends Pane {
    private static final PseudoClass OWN = PseudoClass.getPseudoClass("own");

    private final Map<Node, Cell> heads = new HashMap<>();
    private Function<Cell, Optional<Point2D>> centreOf = cell -> Optional.empty();

    public NameTags() {
        setMouseTransparent(true);
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    /** Shows the tags for a board that has the same bounds as this pane, and is laid out before it. */
    void bind(ObservableValue<List<MatchHud.NameTag>> tags, BoardView board) {
        centreOf = board::centreOf;
        tags.subscribe(shown -> {
            heads.clear();
            shown.forEach(tag -> heads.put(nodeOf(tag, board.lookProperty().get()), tag.head()));
            getChildren().setAll(heads.keySet());
        });
    }

    /** A tag lies on the side of its head that is towards the nearer of the top and the bottom, if it fits there. */
    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        heads.forEach((tag, head) -> centreOf.apply(head).ifPresent(centre -> {
            double cell = centreOf.apply(head.towards(Direction.DOWN, 1))
                            .orElse(centre)
                            .getY()
                    - centre.getY();
            double width = tag.getLayoutBounds().getWidth();
            double height = tag.getLayoutBounds().getHeight();
            double above = centre.getY() - 0.7 * cell - height;
            double below = centre.getY() + 0.7 * cell;
            boolean isAbove = centre.getY() < getHeight() / 2 ? above >= 0 : below + height > getHeight();
            tag.relocate(
                    Math.rint(Math.max(0, Math.min(getWidth() - width, centre.getX() - width / 2))),
                    Math.rint(isAbove ? above : below));
            tag.setVisible(getLayoutBounds().contains(centre));
        }));
    }

    private static Node nodeOf(MatchHud.NameTag tag, BoardLook look) {
        var node = new HBox(Labels.styled(tag.name(), "strong"));
        if (!tag.note().isEmpty()) {
            node.getChildren().add(Labels.styled(tag.note(), "key-cap"));
        }
        node.getStyleClass().add("name-tag");
        node.pseudoClassStateChanged(OWN, !tag.note().isEmpty());
        node.setStyle(String.format("-snake: #%06x;", look.palette().argb(Ink.ofSnake(tag.seat())) & 0xFFFFFF));
        return node;
    }
}
