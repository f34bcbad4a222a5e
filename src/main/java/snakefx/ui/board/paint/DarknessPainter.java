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

    void paint(CellArea area, List<Sprite> sprites, Pen pen) {
        List<Sprite.Light> lights = Darkness.lights(sprites);
        int columns = area.right() - area.left();
        int rows = area.bottom() - area.top();
        if (lights.stream().anyMatch(light -> lightsAllOf(area, light))) {
            return;
        }
        if (lights.isEmpty()) {
            pen.rect(Ink.DARK, area.left(), area.top(), columns, rows);
            return;
        }
        int width = columns * SAMPLES;
        int height = rows * SAMPLES;
        int dark = pen.palette().argb(Ink.DARK) & 0xFFFFFF;
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] =
                        opacityAt(area.left() + (x + 0.5) / SAMPLES, area.top() + (y + 0.5) / SAMPLES, lights) << 24
                                | dark;
            }
        }
        if (shade == null || shade.getWidth() != width || shade.getHeight() != height) {
            shade = new WritableImage(width, height);
        }
        shade.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        pen.g().setImageSmoothing(false);
        pen.g().drawImage(shade, area.left(), area.top(), columns, rows);
    }

    private static boolean lightsAllOf(CellArea area, Sprite.Light light) {
        double farthestX = Math.max(light.x() - area.left(), area.right() - light.x());
        double farthestY = Math.max(light.y() - area.top(), area.bottom() - light.y());
        return Math.hypot(farthestX, farthestY) <= light.reach() - EDGE;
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
