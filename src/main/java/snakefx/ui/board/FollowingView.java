package snakefx.ui.board;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Rotate;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.paint.BoardMap;
import snakefx.ui.board.paint.BoardPicture;
import snakefx.ui.board.paint.PixelGrid;
import snakefx.ui.board.paint.TiledCanvas;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.board.scene.Food;
import snakefx.ui.board.scene.Sprite;

/**
 * The part of a large board round the first snake's head. A small map shows the whole board, and an arrow at the edge
 * points to the nearest food while that is out of sight.
 */
final class FollowingView implements BoardPicture {
    /** The map's side, as a part of the view's height. */
    private static final double MAP_SIDE = 0.27;

    private static final int BORDER = 5;

    private final PixelGrid grid;
    private final TiledCanvas tiles;
    private final BoardMap map;
    private final Rectangle partInView = new Rectangle();
    private final Group arrow;
    private final Polygon tip;
    private final Group node;

    FollowingView(PixelGrid grid, BoardLook look, int density, int mostWidth, int mostHeight) {
        this.grid = grid;
        tiles = new TiledCanvas(
                grid, look, density, Math.min(mostWidth, grid.width()), Math.min(mostHeight, grid.height()));
        var clipped = new Group(tiles.node());
        clipped.setClip(new Rectangle(width(), height()));
        // The border is filled, which spares JavaFX from painting what lies behind the view in each frame.
        var border = new Rectangle(-BORDER, -BORDER, width() + 2 * BORDER, height() + 2 * BORDER);
        border.getStyleClass().add("view-border");
        int side = (int) (MAP_SIDE * mostHeight);
        map = new BoardMap(grid.board(), look, side, side, Math.max(2, grid.rim() / 4));
        double unit = grid.cell();
        tip = new Polygon(1.25 * unit, 0, 0.4 * unit, -0.5 * unit, 0.4 * unit, 0.5 * unit);
        tip.getStyleClass().add("apple-arrow");
        var apple = new Picture("items/apple");
        apple.getStyleClass().add("disc");
        apple.setManaged(false);
        apple.resizeRelocate(-0.7 * unit, -0.7 * unit, 1.4 * unit, 1.4 * unit);
        arrow = new Group(tip, apple);
        partInView.getStyleClass().add("part-in-view");
        node = new Group(border, clipped, map.node(), partInView, arrow);
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public int width() {
        return tiles.width();
    }

    @Override
    public int height() {
        return tiles.height();
    }

    @Override
    public void show(BoardFrame frame) {
        frame.playerHead().ifPresent(head -> follow(head, frame));
        tiles.show(frame);
        map.show(frame);
    }

    @Override
    public Point2D placeAt(Point2D pixel) {
        return tiles.placeAt(pixel);
    }

    @Override
    public boolean isCovered(Point2D pixel) {
        return map.node().getBoundsInParent().contains(pixel);
    }

    private void follow(Sprite.Head head, BoardFrame frame) {
        Point2D centre = pixelOf(head);
        var corner = new Point2D(
                clamp(Math.rint(centre.getX() - width() / 2.0), 0, grid.width() - width()),
                clamp(Math.rint(centre.getY() - height() / 2.0), 0, grid.height() - height()));
        tiles.scrollTo((int) corner.getX(), (int) corner.getY());
        Point2D headInView = centre.subtract(corner);
        // The map changes sides before the head can get under it.
        boolean headIsLowAndRight =
                headInView.getX() > width() - 2.0 * map.width() && headInView.getY() > height() - 1.5 * map.height();
        map.node()
                .relocate(
                        headIsLowAndRight ? grid.rim() * 1.5 : width() - map.width() - grid.rim() * 1.5,
                        height() - map.height() - grid.rim() * 1.5);
        markPartInView();
        Optional<Point2D> hidden = Food.nearest(head, frame.sprites())
                .map(apple -> pixelOf(apple).subtract(corner))
                .filter(apple ->
                        apple.getX() < 0 || apple.getY() < 0 || apple.getX() > width() || apple.getY() > height());
        arrow.setVisible(hidden.isPresent());
        hidden.ifPresent(this::pointAt);
    }

    private void markPartInView() {
        Point2D from = map.pixelOf(placeAt(Point2D.ZERO));
        Point2D size = map.pixelOf(placeAt(new Point2D(width(), height()))).subtract(from);
        partInView.setX(Math.rint(map.node().getLayoutX() + from.getX()));
        partInView.setY(Math.rint(map.node().getLayoutY() + from.getY()));
        partInView.setWidth(Math.rint(size.getX()));
        partInView.setHeight(Math.rint(size.getY()));
    }

    /** Puts the arrow where the line from the view's middle to a pixel leaves the view. */
    private void pointAt(Point2D pixel) {
        Point2D way = pixel.subtract(width() / 2.0, height() / 2.0);
        double margin = 1.5 * grid.cell();
        double part = Math.min(
                (width() / 2.0 - margin) / Math.abs(way.getX()), (height() / 2.0 - margin) / Math.abs(way.getY()));
        arrow.setTranslateX(Math.rint(width() / 2.0 + way.getX() * part));
        arrow.setTranslateY(Math.rint(height() / 2.0 + way.getY() * part));
        tip.getTransforms().setAll(List.of(new Rotate(Math.toDegrees(Math.atan2(way.getY(), way.getX())))));
    }

    private Point2D pixelOf(Sprite sprite) {
        return new Point2D(sprite.x(), sprite.y()).multiply(grid.cell()).add(grid.rim(), grid.rim());
    }

    private static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
