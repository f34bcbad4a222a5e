package snakefx.ui.board.paint;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import snakefx.ui.board.art.Palette;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.scene.Sprite;

/** One canvas of a {@link TiledCanvas}. It is painted again only when its area or its sprites change. */
final class Tile {
    private final Canvas canvas = new Canvas();
    private final PixelGrid grid;
    private final double density;
    private final Painter painter;
    private final Painter ghostPainter;
    private CellArea area = new CellArea(0, 0, 0, 0);
    private List<Sprite> shown = new ArrayList<>();
    private List<Sprite> next = new ArrayList<>();
    private boolean hasMoved;

    Tile(PixelGrid grid, BoardLook look, Palette palette, int density) {
        this.grid = grid;
        this.density = density;
        painter = Painter.of(look, grid, new Pen(canvas.getGraphicsContext2D(), palette));
        ghostPainter = Painter.of(look, grid, new Pen(canvas.getGraphicsContext2D(), palette.faded()));
    }

    Canvas canvas() {
        return canvas;
    }

    void moveTo(CellArea newArea) {
        if (!newArea.equals(area)) {
            area = newArea;
            hasMoved = true;
            int left = pixelAt(area.left(), grid.columns(), grid.width());
            int top = pixelAt(area.top(), grid.rows(), grid.height());
            canvas.setWidth((pixelAt(area.right(), grid.columns(), grid.width()) - left) / density);
            canvas.setHeight((pixelAt(area.bottom(), grid.rows(), grid.height()) - top) / density);
            canvas.relocate(left / density, top / density);
        }
    }

    /** Adds a sprite to the next frame. */
    void add(Sprite sprite) {
        next.add(sprite);
    }

    void repaintIfChanged() {
        DarknessPainter.dropWhatDoesNotShow(area, next);
        if (hasMoved || !next.equals(shown)) {
            GraphicsContext g = canvas.getGraphicsContext2D();
            g.setTransform(1, 0, 0, 1, 0, 0);
            g.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
            double scale = grid.cell() / density;
            g.setTransform(
                    scale,
                    0,
                    0,
                    scale,
                    grid.rim() / density - canvas.getLayoutX(),
                    grid.rim() / density - canvas.getLayoutY());
            painter.paint(area, next, ghostPainter);
            hasMoved = false;
        }
        List<Sprite> spare = shown;
        shown = next;
        next = spare;
        next.clear();
    }

    /**
     * Returns the pixel at which a grid line lies. The outermost lines lie outside the frame, so that the tiles at the
     * edge include it.
     */
    private int pixelAt(int line, int lastLine, int lastPixel) {
        return line == 0 ? 0 : line == lastLine ? lastPixel : line * grid.cell() + grid.rim();
    }
}
