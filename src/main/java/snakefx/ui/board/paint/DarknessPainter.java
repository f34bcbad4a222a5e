package snakefx.ui.board.paint;

import java.util.List;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Pen;
import snakefx.ui.board.scene.Darkness;
import snakefx.ui.board.scene.Sprite;

/** Shades a board cell by cell, except round its lights. */
final class DarknessPainter {
    /** The width of a light's soft edge, in cells. */
    private static final double EDGE = 1.7;

    private DarknessPainter() {}

    static void paint(CellArea area, List<Sprite> sprites, Pen pen) {
        List<Sprite.Light> lamps = Darkness.lights(sprites);
        for (int y = area.top(); y < area.bottom(); y++) {
            for (int x = area.left(); x < area.right(); x++) {
                double light = 0;
                for (Sprite.Light source : lamps) {
                    double distance = Math.hypot(x + 0.5 - source.x(), y + 0.5 - source.y());
                    light = Math.max(light, (source.reach() - distance) / EDGE);
                }
                if (light < 1) {
                    pen.g().setGlobalAlpha(1 - light);
                    pen.rect(Ink.DARK, x, y, 1, 1);
                }
            }
        }
        pen.g().setGlobalAlpha(1);
    }
}
