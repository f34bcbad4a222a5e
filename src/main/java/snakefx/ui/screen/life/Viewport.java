package snakefx.ui.screen.life;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.life.Bounds;
import snakefx.life.World;

/**
 * The part of the universe in view. Sizes are in pixels of the display.
 *
 * @param centreX the centre's x coordinate, in cells, as is {@code centreY}
 * @param scale the pixels per cell: a whole number, or one over a power of two
 */
record Viewport(double centreX, double centreY, double scale, int width, int height) {
    private static final List<Double> SCALES = Stream.concat(
                    IntStream.range(-26, 0).mapToObj(power -> Math.pow(2, power)),
                    IntStream.of(1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32, 48).mapToObj(pixels -> (double) pixels))
            .toList();

    /**
     * The farthest coordinate that the view can reach. It leaves room for a soup or a stamp, so that all that is drawn
     * can be saved and read again.
     */
    private static final long MAX_COORDINATE = World.MAX_COORDINATE - 1_000_000;

    Viewport {
        centreX = Math.max(-MAX_COORDINATE, Math.min(MAX_COORDINATE, centreX));
        centreY = Math.max(-MAX_COORDINATE, Math.min(MAX_COORDINATE, centreY));
    }

    static long withinReach(long cell) {
        return Math.max(-MAX_COORDINATE, Math.min(MAX_COORDINATE, cell));
    }

    /** Returns the first pixel of a column of cells. */
    long pixelX(long x) {
        return (long) Math.floor((double) x * scale) - left();
    }

    long pixelY(long y) {
        return (long) Math.floor((double) y * scale) - top();
    }

    long cellX(double pixel) {
        return (long) Math.floor((pixel + (double) left()) / scale);
    }

    long cellY(double pixel) {
        return (long) Math.floor((pixel + (double) top()) / scale);
    }

    Bounds visible() {
        return new Bounds(cellX(0), cellY(0), cellX(width - 0.001), cellY(height - 0.001));
    }

    /** Returns how many cells side by side share a pixel. */
    long stride() {
        return Math.max(1, Math.round(1 / scale));
    }

    Viewport resized(int newWidth, int newHeight) {
        return new Viewport(centreX, centreY, scale, newWidth, newHeight);
    }

    Viewport panned(double pixelsRight, double pixelsDown) {
        return new Viewport(centreX - pixelsRight / scale, centreY - pixelsDown / scale, scale, width, height);
    }

    /** Returns the viewport zoomed in or out by some steps, such that the cell under a pixel stays under it. */
    Viewport zoomed(int steps, double x, double y) {
        double next = SCALES.get(Math.max(0, Math.min(SCALES.size() - 1, SCALES.indexOf(scale) + steps)));
        double shift = 1 / scale - 1 / next;
        return new Viewport(
                centreX + (x - width / 2.0) * shift, centreY + (y - height / 2.0) * shift, next, width, height);
    }

    Viewport fitting(Bounds area, long largestScale) {
        double most = Math.min(
                (double) largestScale, Math.min((double) width / area.width(), (double) height / area.height()));
        double next = SCALES.stream().filter(it -> it <= most).reduce(SCALES.get(0), Math::max);
        return new Viewport(area.left() + area.width() / 2.0, area.top() + area.height() / 2.0, next, width, height);
    }

    /** Returns the viewport panned just enough to show the whole of a cell. */
    Viewport revealing(long x, long y) {
        double cell = Math.max(1, scale);
        return panned(overshoot(pixelX(x), width - cell), overshoot(pixelY(y), height - cell));
    }

    private static double overshoot(long pixel, double last) {
        return Math.max(0, Math.min(last, (double) pixel)) - pixel;
    }

    private long left() {
        return Math.round(centreX * scale) - width / 2;
    }

    private long top() {
        return Math.round(centreY * scale) - height / 2;
    }
}
