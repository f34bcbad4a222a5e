package snakefx.ui.screen.life;

import java.util.Arrays;
import java.util.List;
import snakefx.life.Bounds;
import snakefx.life.TileUniverse;

/** Paints what is in view into pixels. It needs no JavaFX, so it runs on the thread that owns the universe. */
final class LifeRasterizer {
    /** The smallest cell, in pixels, that has room for a gap beside it. */
    private static final int SMALLEST_WITH_GAP = 4;

    /**
     * Colours as ARGB.
     *
     * @param beyond the colour outside a bounded world
     * @param live the shades that cells shimmer in
     */
    record Colours(int dead, int beyond, List<Integer> live) {}

    private int[] pixels = {};
    private int width;
    private int height;

    /** Paints the view, and returns its pixels. The array is valid until the next call. */
    int[] paint(TileUniverse universe, Viewport view, Colours colours) {
        width = view.width();
        height = view.height();
        if (pixels.length != width * height) {
            pixels = new int[width * height];
        }
        int cell = (int) Math.max(1, view.scale());
        Bounds world = universe.rule().world().bounds();
        Arrays.fill(pixels, colours.beyond());
        fill(
                view.pixelX(world.left()),
                view.pixelY(world.top()),
                view.pixelX(world.right()) + cell,
                view.pixelY(world.bottom()) + cell,
                colours.dead());

        int side = cell < SMALLEST_WITH_GAP ? cell : cell - 1;
        long generation = universe.generation();
        universe.downsample(view.visible(), view.stride(), (x, y, length) -> {
            long noise = ((x * 0x9E3779B97F4A7C15L + y) * 0xBF58476D1CE4E5B9L + generation) * 0x94D049BB133111EBL;
            int shade = colours.live().get((int) (noise >>> 40) % colours.live().size());
            long left = view.pixelX(x);
            long top = view.pixelY(y);
            fill(left, top, left + side, top + side, shade);
        });
        return pixels;
    }

    private void fill(long left, long top, long right, long bottom, int colour) {
        int from = clamp(left, width);
        int to = clamp(right, width);
        for (int y = clamp(top, height); y < clamp(bottom, height); y++) {
            Arrays.fill(pixels, y * width + from, y * width + to, colour);
        }
    }

    private static int clamp(long pixel, int limit) {
        return (int) Math.max(0, Math.min(limit, pixel));
    }
}
