package snakefx.ui.board.paint;

import javafx.geometry.Point2D;
import javafx.scene.Node;
import snakefx.ui.board.scene.BoardFrame;

/** A board as a node. All its lengths are pixels of the display. */
public interface BoardPicture {
    Node node();

    int width();

    int height();

    void show(BoardFrame frame);

    /** Returns the place on the board that a pixel shows, in cells. */
    Point2D placeAt(Point2D pixel);

    /** Returns whether something other than the board lies on a pixel. */
    default boolean isCovered(Point2D pixel) {
        return false;
    }
}
