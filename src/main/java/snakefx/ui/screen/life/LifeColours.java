package snakefx.ui.screen.life;

import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Palette;

/**
 * The sandbox's colours, as ARGB.
 *
 * @param beyond the colour outside a bounded world
 * @param held the colour of a piece that follows the cursor
 * @param live the shades that cells shimmer in
 * @param densities the shades of a pixel that stands for many cells, from nearly empty to full
 */
record LifeColours(int dead, int grid, int beyond, int held, List<Integer> live, List<Integer> densities) {
    private static final int SHADES = 4;
    private static final int DENSITY_SHADES = 32;

    /**
     * Lays a theme's fruit on its floor. The fruit is mixed with the colour of lines, which stands out on any floor.
     */
    static LifeColours of(Palette palette) {
        Color floor = palette.colour(Ink.FLOOR);
        Color line = palette.colour(Ink.LINE);
        Color fruit = palette.colour(Ink.FRUIT);
        Color strong = fruit.interpolate(line, 0.45);
        return new LifeColours(
                Palette.argb(floor),
                Palette.argb(floor.interpolate(line, 0.1)),
                Palette.argb(floor.interpolate(line, 0.3)),
                Palette.argb(palette.colour(Ink.ofSnake(0)).interpolate(floor, 0.25)),
                shades(fruit.interpolate(line, 0.15), strong, SHADES),
                shades(floor.interpolate(fruit, 0.6), strong, DENSITY_SHADES));
    }

    private static List<Integer> shades(Color first, Color last, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> Palette.argb(first.interpolate(last, i / (count - 1.0))))
                .toList();
    }
}
