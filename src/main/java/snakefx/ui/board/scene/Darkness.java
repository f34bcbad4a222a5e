package snakefx.ui.board.scene;

import java.util.ArrayList;
import java.util.List;
import snakefx.engine.grid.Board;
import snakefx.engine.grid.Edges;
import snakefx.engine.grid.Size;

/** Adds the dark to a frame that has lights in it. */
public final class Darkness {

    private Darkness() {}

    /** Adds the dark, and the light that comes round an edge that wraps. */
    static void addTo(List<Sprite> sprites, Board board) {
        List<Sprite.Light> lamps = lights(sprites);
        Size size = board.size();
        sprites.add(new Sprite.Dark(size.width() + size.height()));
        for (int i = 0; i < 9 && board.edges() == Edges.WRAP; i++) {
            int dx = (i % 3 - 1) * size.width();
            int dy = (i / 3 - 1) * size.height();
            lamps.stream()
                    .map(light -> new Sprite.Light(light.x() + dx, light.y() + dy, light.radius()))
                    .filter(light -> (dx != 0 || dy != 0) && shinesOn(light, size))
                    .forEach(sprites::add);
        }
    }

    private static boolean shinesOn(Sprite light, Size size) {
        return Math.abs(light.x() - size.width() / 2.0) < size.width() / 2.0 + light.reach()
                && Math.abs(light.y() - size.height() / 2.0) < size.height() / 2.0 + light.reach();
    }

    public static List<Sprite.Light> lights(List<Sprite> sprites) {
        var lamps = new ArrayList<Sprite.Light>();
        for (Sprite sprite : sprites) {
            if (sprite instanceof Sprite.Light light) {
                lamps.add(light);
            }
        }
        return lamps;
    }
}
