package snakefx.ui.screen.life;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import snakefx.life.Bounds;
import snakefx.life.DensityGrid;
import snakefx.life.Pattern;
import snakefx.life.Piece;
import snakefx.life.World;

/** Paints what is in view into pixels. It needs no JavaFX, so it runs on the thread that owns the universe. */
final class LifeRasterizer {
    /** The smallest cell, in pixels, that has room for a line of the grid beside it. */
    private static final int SMALLEST_WITH_GAP = 4;

    private static final int SMALLEST_WITH_GRID = 6;

    /** A square is as bright as can be from this share of live cells on, since few patterns are denser. */
    private static final double BRIGHTEST_DENSITY = 0.4;

    private interface Shade {
        int of(int column, int row, float density);
    }

    private int[] pixels = {};
    private int width;
    private int height;

    /** Paints the view, and returns its pixels. The array is valid until the next call. */
    int[] paint(Pattern board, Optional<Piece> held, Viewport view, LifeColours colours) {
        width = view.width();
        height = view.height();
        if (pixels.length != width * height) {
            pixels = new int[width * height];
        }
        paintGround(board.rule().world(), view, colours);
        Bounds visible = view.visible();
        var grid = new DensityGrid(visible, view.shift());
        board.cells().addTo(grid);
        paintCells(
                grid,
                view,
                view.shift() > 0
                        ? (column, row, density) -> byDensity(density, colours.densities())
                        : (column, row, density) -> shimmer(
                                visible.left() + column, visible.top() + row, board.generation(), colours.live()));
        held.ifPresent(piece -> {
            var ofPiece = new DensityGrid(visible, view.shift());
            piece.addTo(ofPiece);
            paintCells(ofPiece, view, (column, row, density) -> colours.held());
        });
        return pixels;
    }

    private void paintGround(World world, Viewport view, LifeColours colours) {
        int cell = view.cellSize();
        Bounds inside = world.bounds();
        int left = world.width() == 0 ? 0 : view.pixelX(inside.left());
        int top = world.height() == 0 ? 0 : view.pixelY(inside.top());
        int right = world.width() == 0 ? width : view.pixelX(inside.right()) + cell;
        int bottom = world.height() == 0 ? height : view.pixelY(inside.bottom()) + cell;
        if (!world.isUnbounded()) {
            Arrays.fill(pixels, colours.beyond());
        }
        var plainRow = new int[width];
        var lineRow = new int[width];
        int firstX = view.pixelX(view.visible().left());
        int firstY = view.pixelY(view.visible().top());
        Arrays.setAll(plainRow, x -> isOnTheGrid(x - firstX, cell) ? colours.grid() : colours.dead());
        Arrays.fill(lineRow, colours.grid());
        int from = clamp(left, width);
        for (int y = clamp(top, height); y < clamp(bottom, height); y++) {
            System.arraycopy(
                    isOnTheGrid(y - firstY, cell) ? lineRow : plainRow,
                    from,
                    pixels,
                    y * width + from,
                    clamp(right, width) - from);
        }
    }

    private void paintCells(DensityGrid grid, Viewport view, Shade shade) {
        int cell = view.cellSize();
        int side = cell < SMALLEST_WITH_GAP ? cell : cell - 1;
        int left = view.pixelX(view.visible().left());
        int top = view.pixelY(view.visible().top());
        for (int row = 0; row < grid.rows(); row++) {
            for (int column = 0; column < grid.columns(); column++) {
                float density = grid.density(column, row);
                if (density > 0) {
                    fill(left + column * cell, top + row * cell, side, shade.of(column, row, density));
                }
            }
        }
    }

    private void fill(int left, int top, int side, int colour) {
        for (int y = clamp(top, height); y < clamp(top + side, height); y++) {
            Arrays.fill(pixels, y * width + clamp(left, width), y * width + clamp(left + side, width), colour);
        }
    }

    private static boolean isOnTheGrid(int pixel, int cell) {
        return cell >= SMALLEST_WITH_GRID && pixel % cell == cell - 1;
    }

    private static int shimmer(long x, long y, long generation, List<Integer> shades) {
        long noise = ((x * 0x9E3779B97F4A7C15L + y) * 0xBF58476D1CE4E5B9L + generation) * 0x94D049BB133111EBL;
        return shades.get((int) (noise >>> 40) % shades.size());
    }

    private static int byDensity(float density, List<Integer> shades) {
        return shades.get(clamp((int) (Math.sqrt(density / BRIGHTEST_DENSITY) * shades.size()), shades.size() - 1));
    }

    private static int clamp(int pixel, int limit) {
        return Math.max(0, Math.min(limit, pixel));
    }
}
