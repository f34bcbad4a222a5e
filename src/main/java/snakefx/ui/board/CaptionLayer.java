package snakefx.ui.board;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.text.Text;
import snakefx.ui.board.scene.Caption;

/** Shows the captions of a board. Each text is drawn once and then only moved, since outlined type is slow to draw. */
final class CaptionLayer extends Group {
    private final Map<String, Text> texts = new HashMap<>();

    CaptionLayer() {
        setManaged(false);
        setMouseTransparent(true);
    }

    /** Shows those captions whose places lie within some bounds. */
    void show(List<Caption> captions, Function<Caption, Point2D> placeOf, Bounds view) {
        var shown = new HashSet<String>();
        for (Caption caption : captions) {
            Point2D place = placeOf.apply(caption);
            if (view.contains(place) && shown.add(caption.text())) {
                Text text = texts.computeIfAbsent(caption.text(), any -> add(caption));
                double width = text.getLayoutBounds().getWidth();
                text.setTranslateX(Math.rint(
                        Math.max(view.getMinX(), Math.min(view.getMaxX() - width, place.getX() - width / 2))));
                text.setTranslateY(Math.rint(place.getY()));
            }
        }
        if (texts.keySet().retainAll(shown)) {
            getChildren().retainAll(texts.values());
        }
    }

    private Text add(Caption caption) {
        var text = new Text(caption.text());
        text.getStyleClass().add(caption.isNews() ? "board-news" : "board-name");
        text.setTextOrigin(VPos.CENTER);
        text.setCache(true);
        getChildren().add(text);
        text.applyCss();
        return text;
    }
}
