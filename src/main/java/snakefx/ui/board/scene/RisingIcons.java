package snakefx.ui.board.scene;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.GameEvent;
import snakefx.ui.board.art.Svg;

/** The icons that rise from the board to show which perk has fired. */
final class RisingIcons {
    private static final long RISE = MILLISECONDS.toNanos(750);

    private record Icon(Svg picture, Cell cell, int place, long start) {}

    private final List<Icon> icons = new ArrayList<>();

    /** Icons that rise from one cell together stand side by side. */
    void show(GameEvent.TwistEvent sign, long now) {
        int place = (int) icons.stream()
                .filter(icon -> icon.start == now && icon.cell.equals(sign.cell()))
                .count();
        icons.add(new Icon(Svg.of(sign.type()), sign.cell(), place, now));
    }

    boolean isAnimating() {
        return !icons.isEmpty();
    }

    /** With reduced motion an icon stands still for as long. */
    void addTo(List<Sprite> sprites, MotionStyle motion, long now) {
        icons.removeIf(icon -> now - icon.start >= RISE);
        for (Icon icon : icons) {
            double part = motion.hasEffects() ? (double) (now - icon.start) / RISE : 0.5;
            double size = Math.min(1, 6 * Math.min(0.05 + part, 1 - part));
            double x = icon.cell.x() + 0.5 + (icon.cell.x() < 3 ? 0.9 : -0.9) * icon.place;
            double y = icon.cell.y() + 0.5 + (icon.cell.y() < 2 ? 1 : -1) * (0.6 + 0.7 * Math.sqrt(part));
            sprites.add(new Sprite.Art(Svg.named("overlays/icon-disc"), x, y, size));
            sprites.add(Sprite.icon(icon.picture, x, y, size));
        }
    }
}
