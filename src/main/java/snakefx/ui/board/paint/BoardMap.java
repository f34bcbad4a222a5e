package snakefx.ui.board.paint;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Palette;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.board.scene.Darkness;
import snakefx.ui.board.scene.Sprite;

/** A whole board in plain squares, for cells that are too small for shapes. A cell may be smaller than a pixel. */
public final class BoardMap implements BoardPicture {

    private static final int DASH_PIXELS = 6;
    private static final int MOST_MARKED_HEADS = 8;

    /** A picture that reaches no farther than this, in cells, is too small for a map. */
    private static final double SPECK = 0.4;

    private final Palette palette;
    private final int[] snakes;
    private final int rim;
    private final double cell;
    private final int width;
    private final int height;
    /** The least side of a head or an item, in pixels, so that it can be found on any board. */
    private final int markSize;

    /** Among more snakes than a match has seats, only the player's head is marked, or the marks would hide the rest. */
    private final boolean isCrowded;

    private final int[] emptyBoard;
    private final int[] pixels;
    private final WritableImage image;
    private final ImageView node;

    /** Creates a map that is as large as fits into a space. */
    public BoardMap(Board board, BoardLook look, int mostWidth, int mostHeight, int rim) {
        this.rim = rim;
        palette = look.palette();
        snakes = IntStream.range(0, look.skins().size())
                .map(seat -> palette.argb(Ink.ofSnake(seat)))
                .toArray();
        Size size = board.size();
        double fit = Math.min(
                Math.max(1.0, mostWidth - 2 * rim) / size.width(), Math.max(1.0, mostHeight - 2 * rim) / size.height());
        cell = fit >= 3 ? Math.floor(fit) : fit;
        width = (int) Math.ceil(cell * size.width()) + 2 * rim;
        height = (int) Math.ceil(cell * size.height()) + 2 * rim;
        isCrowded = snakes.length > MOST_MARKED_HEADS;
        markSize = 3 + Math.max(width, height) / 150;
        pixels = new int[width * height];
        int frame = palette.argb(Ink.FRAME);
        int gap = palette.argb(board.edges() == Edges.WRAP ? Ink.OPENING : Ink.FRAME);
        Arrays.setAll(pixels, i -> (i % width / DASH_PIXELS + i / width / DASH_PIXELS) % 2 == 0 ? frame : gap);
        fill(0, 0, width, height, palette.argb(Ink.FLOOR));
        int wall = palette.argb(Ink.WALL);
        board.walls().forEach(it -> square(it.x() + 0.5, it.y() + 0.5, 1, wall));
        emptyBoard = pixels.clone();
        image = new WritableImage(width, height);
        node = new ImageView(image);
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
        System.arraycopy(emptyBoard, 0, pixels, 0, pixels.length);

        for (Sprite sprite : frame.sprites()) {
            if (sprite instanceof Sprite.Body body) {
                square(body.x(), body.y(), 2, colourOf(body.snake()));
            } else if (sprite instanceof Sprite.Head head && isCrowded && head.snake() != frame.player()) {
                square(head.x(), head.y(), markSize - 1, colourOf(head.snake()));
            } else if (sprite instanceof Sprite.Head head) {
                square(head.x(), head.y(), markSize + 4, palette.argb(Ink.LINE));
                square(head.x(), head.y(), markSize + 2, palette.argb(Ink.EYE));
                square(head.x(), head.y(), markSize - 1, colourOf(head.snake()));
            } else if (sprite instanceof Sprite.Dark) {
                darken(Darkness.lights(frame.sprites()));
            } else if (!(sprite instanceof Sprite.Art art) || art.picture().reach() > SPECK) {
                inkOf(sprite)
                        .ifPresent(ink -> square(
                                sprite.x(),
                                sprite.y(),
                                sprite instanceof Sprite.Spark || isCrowded ? 1 : markSize,
                                palette.argb(ink)));
            }
        }
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
    }

    /** Returns the pixel of a place that is given in cells. */
    public Point2D pixelOf(Point2D place) {
        return place.multiply(cell).add(rim, rim);
    }

    @Override
    public Point2D placeAt(Point2D pixel) {
        return pixel.subtract(rim, rim).multiply(1 / cell);
    }

    private int colourOf(int snake) {
        return snakes[snake % snakes.length];
    }

    private static Optional<Ink> inkOf(Sprite sprite) {
        if (sprite instanceof Sprite.Art art) {
            return art.picture().mainInk();
        }
        if (sprite instanceof Sprite.Spark spark) {
            return Optional.of(spark.ink());
        }
        if (sprite instanceof Sprite.Cursor) {
            return Optional.of(Ink.LINE);
        }
        return sprite instanceof Sprite.Fruit ? Optional.of(Ink.FRUIT) : Optional.empty();
    }

    /** Covers the board, except for a circle round each light. */
    private void darken(List<Sprite.Light> lights) {
        int[] lit = pixels.clone();
        fill(0, 0, width, height, palette.argb(Ink.DARK));
        for (Sprite.Light light : lights) {
            int radius = (int) Math.max(markSize, light.radius() * cell);
            int centreX = rim + (int) (light.x() * cell);
            int centreY = rim + (int) (light.y() * cell);
            for (int y = Math.max(0, centreY - radius); y < Math.min(height, centreY + radius); y++) {
                int half = (int) Math.sqrt(radius * radius - (y - centreY) * (y - centreY));
                int from = clamp(centreX - half, width);
                System.arraycopy(lit, y * width + from, pixels, y * width + from, clamp(centreX + half, width) - from);
            }
        }
    }

    /** Fills a cell about its centre, and at least so many pixels each way. */
    private void square(double x, double y, int least, int colour) {
        double half = Math.max(least, cell) / 2;
        fill(
                rim + (int) Math.round(x * cell - half),
                rim + (int) Math.round(y * cell - half),
                rim + (int) Math.round(x * cell + half),
                rim + (int) Math.round(y * cell + half),
                colour);
    }

    /** Fills the part of a rectangle that lies inside the frame. */
    private void fill(int left, int top, int right, int bottom, int colour) {
        for (int y = clamp(top, height); y < clamp(bottom, height); y++) {
            Arrays.fill(pixels, y * width + clamp(left, width), y * width + clamp(right, width), colour);
        }
    }

    private int clamp(int pixel, int length) {
        return Math.max(rim, Math.min(length - rim, pixel));
    }
}
