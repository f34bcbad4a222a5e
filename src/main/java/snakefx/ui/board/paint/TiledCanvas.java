package snakefx.ui.board.paint;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Palette;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.board.scene.Sprite;

/**
 * A board, or a part of one, cut into small canvases. JavaFX copies the whole of a canvas to the screen when any of it
 * changes, so a frame is cheap only if the canvases that it touches are small. There are only as many as the view can
 * show, and one that scrolls out at one side is used again at the other.
 */
public final class TiledCanvas implements BoardPicture {
    /** A tile has about this side. It has at least two cells to a side, unless they are very large. */
    private static final int TILE_PIXELS = 64;

    private static final int LARGE_CELL = 48;

    private final PixelGrid grid;
    private final int width;
    private final int height;

    /** The cells along each side of a tile. */
    private final int side;

    private final int across;
    private final int down;
    private final List<Tile> tiles = new ArrayList<>();
    private final Group node = new Group();

    /** The cells that have tiles at present. */
    private CellArea covered = new CellArea(0, 0, 0, 0);

    /**
     * Creates a view of this size, at the top left of the board.
     *
     * @param density the pixels that JavaFX gives a canvas for each unit of its size
     */
    public TiledCanvas(PixelGrid grid, BoardLook look, int density, int width, int height) {
        this.grid = grid;
        this.width = width;
        this.height = height;
        side = grid.cell() > LARGE_CELL ? 1 : Math.max(2, TILE_PIXELS / grid.cell());
        across = tilesFor(width, grid.columns());
        down = tilesFor(height, grid.rows());
        // An opaque shape beneath the tiles spares JavaFX from painting whatever lies behind the board.
        var floor = new Rectangle(grid.rim(), grid.rim(), grid.columns() * grid.cell(), grid.rows() * grid.cell());
        Palette palette = look.palette();
        floor.setFill(palette.colour(Ink.FLOOR));
        floor.setVisible(!SideScenery.surrounds(grid.board(), look));
        var canvases = new Group();
        canvases.getTransforms().add(new Scale(density, density));
        for (int i = 0; i < across * down; i++) {
            var tile = new Tile(grid, look, palette, density);
            tiles.add(tile);
            canvases.getChildren().add(tile.canvas());
        }
        node.getChildren().addAll(floor, canvases);
        scrollTo(0, 0);
    }

    /** Moves the view's top left corner to a pixel of the whole board. The next {@link #show} paints what is new. */
    public void scrollTo(int x, int y) {
        node.setTranslateX(-x);
        node.setTranslateY(-y);
        int left = firstCell(x, across, grid.columns());
        int top = firstCell(y, down, grid.rows());
        covered = new CellArea(left, top, left + across * side, top + down * side);
        for (int row = top; row < covered.bottom(); row += side) {
            for (int column = left; column < covered.right(); column += side) {
                tileAt(column / side, row / side)
                        .moveTo(new CellArea(
                                column,
                                row,
                                Math.min(column + side, grid.columns()),
                                Math.min(row + side, grid.rows())));
            }
        }
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public void show(BoardFrame frame) {
        for (Sprite sprite : frame.sprites()) {
            // The reach is cut slightly, so that a sprite that ends on a tile's edge does not count as lying on the
            // next.
            double reach = sprite.reach() - 1e-6;
            int firstRow = Math.max(covered.top() / side, tileOf(sprite.y() - reach, grid.rows()));
            int lastRow =
                    Math.min(covered.bottom() / side - 1, tileOf(sprite.y() + sprite.reachBelow() - 1e-6, grid.rows()));
            int firstColumn = Math.max(covered.left() / side, tileOf(sprite.x() - reach, grid.columns()));
            int lastColumn = Math.min(covered.right() / side - 1, tileOf(sprite.x() + reach, grid.columns()));
            for (int row = firstRow; row <= lastRow; row++) {
                for (int column = firstColumn; column <= lastColumn; column++) {
                    tileAt(column, row).add(sprite);
                }
            }
        }
        tiles.forEach(Tile::repaintIfChanged);
    }

    @Override
    public Point2D placeAt(Point2D pixel) {
        return pixel.subtract(node.getTranslateX() + grid.rim(), node.getTranslateY() + grid.rim())
                .multiply(1.0 / grid.cell());
    }

    /** Returns how many tiles a view of this length can touch. */
    private int tilesFor(int pixels, int cells) {
        return Math.min(tileOf(cells, cells) + 1, pixels / (side * grid.cell()) + 2);
    }

    /** Returns the first cell of the first of {@code count} tiles that cover a view which begins at a pixel. */
    private int firstCell(int pixel, int count, int cells) {
        return side
                * Math.min(
                        tileOf(cells, cells) + 1 - count, tileOf((double) (pixel - grid.rim()) / grid.cell(), cells));
    }

    /** Returns the tile that a place lies on. The tiles at the board's edges count for all that lies beyond. */
    private int tileOf(double place, int cells) {
        return Math.max(0, Math.min(cells - 1, (int) place)) / side;
    }

    private Tile tileAt(int column, int row) {
        return tiles.get(row % down * across + column % across);
    }
}
