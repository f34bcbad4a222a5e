package snakefx.ui.screen.play;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import snakefx.engine.grid.Cell;
import snakefx.ui.board.BoardView;

/** Puts the ready board's card where it hides the least: by choice nothing, and at the usual place. */
record CardPlacement(Region card, Region area, BoardView board, Prompts prompts) {
    private static final List<Pos> OTHER_PLACES = List.of(
            Pos.BOTTOM_CENTER,
            Pos.TOP_CENTER,
            Pos.CENTER,
            Pos.BOTTOM_LEFT,
            Pos.BOTTOM_RIGHT,
            Pos.TOP_LEFT,
            Pos.TOP_RIGHT,
            Pos.CENTER_LEFT,
            Pos.CENTER_RIGHT);

    void attach() {
        board.setAfterLayout(this::place);
        // JavaFX can lose a request for layout that is made during layout.
        Stream.of(card.layoutBoundsProperty(), prompts.keptInView(), prompts.position())
                .forEach(value -> value.subscribe(any -> Platform.runLater(this::place)));
    }

    private void place() {
        double side = board.centreOf(new Cell(1, 0))
                .flatMap(right -> board.centreOf(new Cell(0, 0)).map(right::distance))
                .orElse(0.0);
        List<List<Point2D>> kinds = prompts.keptInView().getValue().stream()
                .map(cells -> cells.stream()
                        .flatMap(cell -> board.centreOf(cell).stream())
                        .toList())
                .toList();
        Stream.concat(Stream.of(prompts.position().getValue()), OTHER_PLACES.stream())
                .min(Comparator.comparingDouble(place -> hiddenBy(boundsAt(place, side / 2), kinds)))
                .ifPresent(place -> StackPane.setAlignment(card, place));
    }

    /** Adds up the hidden share of each kind of thing, so that the only exit counts for more than one apple of many. */
    private static double hiddenBy(Rectangle2D bounds, List<List<Point2D>> kinds) {
        return kinds.stream()
                .mapToDouble(centres -> centres.stream()
                        .mapToInt(centre -> bounds.contains(centre) ? 1 : 0)
                        .average()
                        .orElse(0))
                .sum();
    }

    private Rectangle2D boundsAt(Pos place, double margin) {
        Insets insets = area.getInsets();
        double spareX = area.getWidth() - insets.getLeft() - insets.getRight() - card.getWidth();
        double spareY = area.getHeight() - insets.getTop() - insets.getBottom() - card.getHeight();
        double x = place.getHpos() == HPos.LEFT ? 0 : place.getHpos() == HPos.RIGHT ? spareX : spareX / 2;
        double y = place.getVpos() == VPos.TOP ? 0 : place.getVpos() == VPos.BOTTOM ? spareY : spareY / 2;
        return new Rectangle2D(
                insets.getLeft() + x - margin,
                insets.getTop() + y - margin,
                card.getWidth() + 2 * margin,
                card.getHeight() + 2 * margin);
    }
}
