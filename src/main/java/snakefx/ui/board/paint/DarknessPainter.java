package snakefx.ui.board.paint;

import java.util.List;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.scene.Darkness;
import snakefx.ui.board.scene.Sprite;

/** Shades one tile of a board, except round the lights, whose edges are soft. */
final class DarknessPainter {
    /** The width of a light's soft edge, in cells. */
    private static final double EDGE = 1.7;

    /** The shade is worked out for this many squares along each side of a cell, which are too small to tell apart. */
    private static final int SAMPLES = 16;

    private @Nullable WritableImage shade;

    /** The area and the lights that the shade was last worked out for. */
    private List<Object> shaded = List.of();

    /**
     * Drops the dark and the lights that make no difference to an area, so that it is not painted again when they move.
     */
    static void dropWhatDoesNotShow(CellArea area, List<Sprite> sprites) {
        if (Darkness.lights(sprites).stream().anyMatch(light -> lightsAllOf(area, light))) {
            sprites.removeIf(sprite -> sprite instanceof Sprite.Light || sprite instanceof Sprite.Dark);
        } else {
            sprites.removeIf(sprite -> sprite instanceof Sprite.Light light && !lightsAnyOf(area, light));
        }
    }

    void paint(CellArea area, List<Sprite> sprites, Pen pen) {
        List<Sprite.Light> lights = Darkness.lights(sprites);
        int columns = area.right() - area.left();
        int rows = area.bottom() - area.top();

        if (lights.isEmpty()) {
            pen.rect(Ink.DARK, area.left(), area.top(), columns, rows);
            return;
        }
        if (shade == null || !shaded.equals(List.of(area, lights))) {
            shaded = List.of(area, lights);
            int width = columns * SAMPLES;
            int height = rows * SAMPLES;
            if (shade == null || shade.getWidth() != width || shade.getHeight() != height) {
                shade = new WritableImage(width, height);
            }
            shade.getPixelWriter()
                    .setPixels(
                            0,
                            0,
                            width,
                            height,
                            PixelFormat.getIntArgbInstance(),
                            pixels(area, lights, pen.palette().argb(Ink.DARK) & 0xFFFFFF),
                            0,
                            width);
        }
        pen.g().setImageSmoothing(false);
        pen.g().drawImage(shade, area.left(), area.top(), columns, rows);
    }

    /** Each cell asks only the lights that reach it, and most cells are then plainly light or dark. */
    private static int[] pixels(CellArea area, List<Sprite.Light> lights, int dark) {
        int width = (area.right() - area.left()) * SAMPLES;
        int[] pixels = new int[width * (area.bottom() - area.top()) * SAMPLES];
        for (int row = area.top(); row < area.bottom(); row++) {
            for (int column = area.left(); column < area.right(); column++) {
                var cell = new CellArea(column, row, column + 1, row + 1);
                List<Sprite.Light> near = lights.stream()
                        .filter(light -> lightsAnyOf(cell, light))
                        .toList();
                int samples = near.stream().anyMatch(light -> lightsAllOf(cell, light)) ? 0 : SAMPLES * SAMPLES;
                for (int i = 0; i < samples; i++) {
                    int x = (column - area.left()) * SAMPLES + i % SAMPLES;
                    int y = (row - area.top()) * SAMPLES + i / SAMPLES;
                    pixels[y * width + x] =
                            opacityAt(area.left() + (x + 0.5) / SAMPLES, area.top() + (y + 0.5) / SAMPLES, near) << 24
                                    | dark;
                }
            }
        }
        return pixels;
    }

    private static boolean lightsAnyOf(CellArea area, Sprite.Light light) {
        double nearestX = Math.max(0, Math.max(area.left() - light.x(), light.x() - area.right()));
        double nearestY = Math.max(0, Math.max(area.top() - light.y(), light.y() - area.bottom()));
        return nearestX * nearestX + nearestY * nearestY < light.reach() * light.reach();
    }

    private static boolean lightsAllOf(CellArea area, Sprite.Light light) {
        double farthestX = Math.max(light.x() - area.left(), area.right() - light.x());
        double farthestY = Math.max(light.y() - area.top(), area.bottom() - light.y());
        return Math.sqrt(farthestX * farthestX + farthestY * farthestY) <= light.reach() - EDGE;
    }

    /** Returns the dark's opacity at a place, from 0 to 255. */
    private static int opacityAt(double x, double y, List<Sprite.Light> lights) {
        double light = 0;
        for (int i = 0; i < lights.size(); i++) {
            Sprite.Light source = lights.get(i);
            double dx = x - source.x();
            double dy = y - source.y();
            light = Math.max(light, (source.reach() - Math.sqrt(dx * dx + dy * dy)) / EDGE);
        }
        return light >= 1 ? 0 : (int) (255 * (1 - light * light * (3 - 2 * light)));
    }
}
