package snakefx.ui.board.scene;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import snakefx.engine.grid.Cell;
import snakefx.engine.state.EventType;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Svg;

/**
 * Sparks that fly out from a point, slow down and shrink.
 *
 * @param radius how far the sparks fly, in cells
 */
record ParticleBurst(double x, double y, double radius, int sparks, Particle particle, long start, long duration) {
    /** The angle between successive sparks. At this angle they never line up. */
    private static final double GOLDEN_ANGLE = 2.399963;

    /** Makes the sprite of one spark. */
    interface Particle {
        Sprite at(double x, double y, double size);

        static Particle of(Ink ink) {
            return (x, y, size) -> new Sprite.Spark(x, y, size, ink);
        }

        static Particle of(EventType event) {
            return (x, y, size) -> new Sprite.Art(Svg.of(event), x, y, size);
        }
    }

    static ParticleBurst crumbs(Cell cell, Particle particle, long start) {
        return new ParticleBurst(cell.x() + 0.5, cell.y() + 0.5, 1.1, 9, particle, start, MILLISECONDS.toNanos(320));
    }

    static ParticleBurst firework(double x, double y, double radius, Ink ink, long start) {
        return new ParticleBurst(x, y, radius, 22, Particle.of(ink), start, MILLISECONDS.toNanos(700));
    }

    boolean over(long now) {
        return now - start >= duration;
    }

    void addTo(List<Sprite> sprites, long now) {
        if (now - start < 0 || over(now)) {
            return;
        }
        double left = 1 - (double) (now - start) / duration;
        double flown = 0.25 + 0.75 * (1 - left * left * left);
        for (int i = 0; i < sparks; i++) {
            double angle = i * GOLDEN_ANGLE + x + y;
            double distance = radius * flown * (1 - i % 3 * 0.2);
            double size = (0.14 + 0.06 * radius) * Math.sqrt(left);
            sprites.add(particle.at(x + Math.cos(angle) * distance, y + Math.sin(angle) * distance, size));
        }
    }
}
