package snakefx.ui.board;

import java.util.ArrayList;
import java.util.List;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;

/** Shades a board cell by cell, except round its lamps. */
final class Darkness {
    /** The width of a lamp's soft edge, in cells. */
    private static final double EDGE = 1.7;

    private Darkness() {}

    /** Adds the dark, and the light that comes round an edge that wraps. */
    static void addTo(List<Sprite> sprites, Board board) {
        List<Sprite.Light> lamps = lamps(sprites);
        Size size = board.size();
        sprites.add(new Sprite.Dark(size.width() + size.height()));
        for (int i = 0; i < 9 && board.edges() == Edges.WRAP; i++) {
            int dx = (i % 3 - 1) * size.width();
            int dy = (i / 3 - 1) * size.height();
            lamps.stream()
                    .map(lamp -> new Sprite.Light(lamp.x() + dx, lamp.y() + dy, lamp.radius()))
                    .filter(lamp -> (dx != 0 || dy != 0) && shinesOn(lamp, size))
                    .forEach(sprites::add);
        }
    }

    static void paint(CellArea area, List<Sprite> sprites, Pen pen) {
        List<Sprite.Light> lamps = lamps(sprites);
        for (int y = area.top(); y < area.bottom(); y++) {
            for (int x = area.left(); x < area.right(); x++) {
                double light = 0;
                for (Sprite.Light lamp : lamps) {
                    double distance = Math.hypot(x + 0.5 - lamp.x(), y + 0.5 - lamp.y());
                    light = Math.max(light, (lamp.reach() - distance) / EDGE);
                }
                if (light < 1) {
                    pen.g().setGlobalAlpha(1 - light);
                    pen.rect(Ink.DARK, x, y, 1, 1);
                }
            }
        }
        pen.g().setGlobalAlpha(1);
    }

    private static boolean shinesOn(Sprite lamp, Size size) {
        return Math.abs(lamp.x() - size.width() / 2.0) < size.width() / 2.0 + lamp.reach()
                && Math.abs(lamp.y() - size.height() / 2.0) < size.height() / 2.0 + lamp.reach();
    }

    private static List<Sprite.Light> lamps(List<Sprite> sprites) {
        var lamps = new ArrayList<Sprite.Light>();
        for (Sprite sprite : sprites) {
            if (sprite instanceof Sprite.Light lamp) {
                lamps.add(lamp);
            }
        }
        return lamps;
    }
}
