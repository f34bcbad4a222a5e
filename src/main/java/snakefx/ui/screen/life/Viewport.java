package snakefx.ui.screen.life;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import snakefx.life.Bounds;

/**
 * The part of the universe in view. Sizes are in pixels of the display.
 *
 * @param centreX the pixels from the origin to the middle of the view, as is {@code centreY}. A double could not tell
 *     cells apart that lie far out
 * @param zoom an index into {@link #CELL_SIZES}. Each step below 0 doubles the cells that share a pixel
 */
record Viewport(BigInteger centreX, BigInteger centreY, int zoom, int width, int height) {
    private static final List<Integer> CELL_SIZES = List.of(1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32, 48);
    private static final int FARTHEST_ZOOM = -55;
    private static final long FARTHEST_CELL = 1L << 61;
    private static final long FARTHEST_PIXEL = 1L << 24;

    static Viewport atOrigin(int cellSize) {
        return new Viewport(BigInteger.ZERO, BigInteger.ZERO, CELL_SIZES.indexOf(cellSize), 0, 0);
    }

    /** Returns the pixels along the side of a cell, which is 1 where cells share a pixel. */
    int cellSize() {
        return CELL_SIZES.get(Math.max(0, zoom));
    }

    /** Returns k where 2^k cells side by side share a pixel. */
    int shift() {
        return Math.max(0, -zoom);
    }

    /**
     * Returns the first pixel of a column of cells. For a column far outside the view it is only somewhere far outside.
     */
    int pixelX(long x) {
        return (int) clamp(toPixels(x).subtract(centreX), FARTHEST_PIXEL) + width / 2;
    }

    int pixelY(long y) {
        return (int) clamp(toPixels(y).subtract(centreY), FARTHEST_PIXEL) + height / 2;
    }

    LifeCell cellAt(int x, int y) {
        return new LifeCell(toCell(plus(centreX, x - width / 2)), toCell(plus(centreY, y - height / 2)));
    }

    Bounds visible() {
        LifeCell first = cellAt(0, 0);
        LifeCell last = cellAt(width - 1, height - 1);
        long rest = (1L << shift()) - 1;
        return new Bounds(first.x(), first.y(), last.x() + rest, last.y() + rest);
    }

    Viewport resized(int newWidth, int newHeight) {
        return new Viewport(centreX, centreY, zoom, newWidth, newHeight);
    }

    Viewport panned(int right, int down) {
        return new Viewport(plus(centreX, -right), plus(centreY, -down), zoom, width, height);
    }

    /** Returns the viewport zoomed in or out by some steps, such that the cell under a pixel stays under it. */
    Viewport zoomed(int steps, int x, int y) {
        LifeCell cell = cellAt(x, y);
        Viewport centred =
                centredOn(cell.x(), cell.y(), Math.max(FARTHEST_ZOOM, Math.min(CELL_SIZES.size() - 1, zoom + steps)));
        int intoCellX = Math.floorMod(x - pixelX(cell.x()), cellSize()) * centred.cellSize() / cellSize();
        int intoCellY = Math.floorMod(y - pixelY(cell.y()), cellSize()) * centred.cellSize() / cellSize();
        return centred.panned(x - width / 2 - intoCellX, y - height / 2 - intoCellY);
    }

    Viewport fitting(Bounds area, long largestCell) {
        long x = area.left() + area.width() / 2;
        long y = area.top() + area.height() / 2;
        return IntStream.iterate(CELL_SIZES.size() - 1, each -> each > FARTHEST_ZOOM, each -> each - 1)
                .mapToObj(each -> centredOn(x, y, each))
                .filter(view -> view.cellSize() <= largestCell
                        && view.fits(area.width(), width)
                        && view.fits(area.height(), height))
                .findFirst()
                .orElse(centredOn(x, y, FARTHEST_ZOOM));
    }

    /** Returns the viewport panned just enough to show the whole of a cell. */
    Viewport revealing(LifeCell cell) {
        return panned(
                overshoot(pixelX(cell.x()), width - cellSize()), overshoot(pixelY(cell.y()), height - cellSize()));
    }

    private Viewport centredOn(long x, long y, int newZoom) {
        var scale = new Viewport(centreX, centreY, newZoom, width, height);
        return new Viewport(scale.toPixels(x), scale.toPixels(y), newZoom, width, height);
    }

    private boolean fits(long cells, int pixels) {
        return cells >> shift() <= pixels / cellSize();
    }

    private BigInteger toPixels(long cell) {
        return BigInteger.valueOf(cell >> shift()).multiply(BigInteger.valueOf(cellSize()));
    }

    private long toCell(BigInteger pixels) {
        BigInteger size = BigInteger.valueOf(cellSize());
        return clamp(pixels.subtract(pixels.mod(size)).divide(size).shiftLeft(shift()), FARTHEST_CELL);
    }

    private static int overshoot(int pixel, int last) {
        return Math.max(0, Math.min(last, pixel)) - pixel;
    }

    private static BigInteger plus(BigInteger number, int more) {
        return number.add(BigInteger.valueOf(more));
    }

    private static long clamp(BigInteger number, long limit) {
        return number.max(BigInteger.valueOf(-limit))
                .min(BigInteger.valueOf(limit))
                .longValue();
    }
}
