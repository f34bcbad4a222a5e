package snakefx.ui.screen.life;

import java.util.stream.LongStream;
import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;
import snakefx.life.LiveCells;
import snakefx.life.Piece;

/** A small picture of a pattern. */
final class Thumbnail extends Region {
    /** A smaller pattern is not blown up to fill the picture. */
    private static final double FEWEST_CELLS = 6;

    private final SVGPath squares = new SVGPath();
    private final Piece piece;

    Thumbnail(LiveCells cells) {
        piece = Piece.centred(cells);
        var path = new StringBuilder();
        piece.cells()
                .forEachRun((left, y, length) -> LongStream.range(left, left + length)
                        .forEach(x -> path.append("M" + x + " " + y + "h.9v.9h-.9z")));
        squares.setContent(path.toString());
        squares.getStyleClass().add("squares");
        squares.setManaged(false);
        getStyleClass().add("thumbnail");
        getChildren().add(squares);
    }

    @Override
    protected void layoutChildren() {
        double columns = (double) piece.area().width();
        double rows = (double) piece.area().height();
        double scale = Math.min(getWidth() / columns, getHeight() / Math.max(FEWEST_CELLS, rows));
        squares.getTransforms()
                .setAll(
                        new Translate((getWidth() - scale * columns) / 2, (getHeight() - scale * rows) / 2),
                        new Scale(scale, scale));
    }
}
