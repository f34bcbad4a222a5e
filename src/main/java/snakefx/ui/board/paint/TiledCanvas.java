package snakefx.ui.board.paint;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import snakefx.content.Theme;
import snakefx.ui.board.art.Palette;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.scene.Sprite;

/**
 * A board cut into small canvases. JavaFX copies the whole of a canvas to the screen when any of it changes, so a
 * frame is cheap only if the canvases that it touches are small.
 */
public final class TiledCanvas {
    private static final int TILE_PIXELS = 96;
    private static final int MAX_CELLS_A_SIDE = 22;

    /**
     * Everything other than the sprites that decides the pixels.
     *
     * @param density the pixels that JavaFX gives a canvas for each unit of its size
     */
    public record Look(PixelGrid grid, Theme theme, boolean patterns, Palette palette, int density) {}

    private final Look look;
    private final int side;
    private final int across;
    private final int down;
    private final List<Tile> tiles = new ArrayList<>();
    private final Group node = new Group();

    public TiledCanvas(Look look) {
        this.look = look;
        PixelGrid grid = look.grid();
        Palette faded = look.palette().faded();
        side = Math.max(1, Math.min(MAX_CELLS_A_SIDE, TILE_PIXELS / grid.cell()));
        across = (grid.columns() + side - 1) / side;
        down = (grid.rows() + side - 1) / side;
        for (int top = 0; top < grid.rows(); top += side) {
            for (int left = 0; left < grid.columns(); left += side) {
                var area = new CellArea(
                        left, top, Math.min(left + side, grid.columns()), Math.min(top + side, grid.rows()));
                tiles.add(new Tile(area, look, faded));
            }
        }
        node.setManaged(false);
        node.getChildren().setAll(tiles.stream().map(tile -> tile.canvas).toList());
    }

    public Look look() {
        return look;
    }

    public Group node() {
        return node;
    }

    public void show(List<Sprite> sprites) {
        for (Sprite sprite : sprites) {
            // The reach is cut slightly, so that a sprite that ends on a tile's edge does not count as lying on the
            // next tile.
            double reach = sprite.reach() - 1e-6;
            for (int row = tileAt(sprite.y() - reach, down); row <= tileAt(sprite.y() + reach, down); row++) {
                for (int col = tileAt(sprite.x() - reach, across); col <= tileAt(sprite.x() + reach, across); col++) {
                    tiles.get(row * across + col).next.add(sprite);
                }
            }
        }
        tiles.forEach(Tile::repaintIfChanged);
    }

    private int tileAt(double place, int count) {
        return Math.max(0, Math.min(count - 1, (int) (place / side)));
    }

    private static final class Tile {
        private final CellArea area;
        private final Canvas canvas;
        private final Painter painter;
        private final Painter ghostPainter;
        private final double scale;
        private final double shiftX;
        private final double shiftY;
        private List<Sprite> shown = new ArrayList<>();
        private List<Sprite> next = new ArrayList<>();
        private boolean blank = true;

        Tile(CellArea area, Look look, Palette faded) {
            this.area = area;
            PixelGrid grid = look.grid();
            double density = look.density();
            int left = pixelAt(area.left(), grid.columns(), grid);
            int top = pixelAt(area.top(), grid.rows(), grid);
            canvas = new Canvas(
                    (pixelAt(area.right(), grid.columns(), grid) - left) / density,
                    (pixelAt(area.bottom(), grid.rows(), grid) - top) / density);
            canvas.relocate(left / density, top / density);
            painter = Painter.of(look, new Pen(canvas.getGraphicsContext2D(), look.palette()));
            ghostPainter = Painter.of(look, new Pen(canvas.getGraphicsContext2D(), faded));
            scale = grid.cell() / density;
            shiftX = (grid.rim() - left) / density;
            shiftY = (grid.rim() - top) / density;
        }

        /**
         * Returns the pixel at which a grid line lies. The outermost lines lie outside the frame, so that the tiles at
         * the edge include it.
         */
        private static int pixelAt(int line, int lastLine, PixelGrid grid) {
            return line * grid.cell() + (line == 0 ? 0 : grid.rim()) + (line == lastLine ? grid.rim() : 0);
        }

        void repaintIfChanged() {
            if (blank || !next.equals(shown)) {
                GraphicsContext g = canvas.getGraphicsContext2D();
                g.setTransform(1, 0, 0, 1, 0, 0);
                g.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
                g.setTransform(scale, 0, 0, scale, shiftX, shiftY);
                painter.paint(area, next, ghostPainter);
                blank = false;
            }
            List<Sprite> spare = shown;
            shown = next;
            next = spare;
            next.clear();
        }
    }
}
