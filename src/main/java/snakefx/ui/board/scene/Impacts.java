package snakefx.ui.board.scene;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Size;
import snakefx.engine.state.EventType;
import snakefx.engine.state.GameEvent;
import snakefx.ui.board.art.Ink;
import snakefx.ui.board.art.Svg;

/**
 * Makes a catch, a heavy blow, and a boss's entrance and defeat felt: by a squash and a flash, a shake, a swelling and
 * a tumble.
 */
final class Impacts {
    private static final long SQUASH = MILLISECONDS.toNanos(320);
    private static final long SHAKE = MILLISECONDS.toNanos(260);
    private static final long TUMBLE = MILLISECONDS.toNanos(1500);
    private static final long SWELL = MILLISECONDS.toNanos(750);
    private static final double SHAKE_CELLS = 0.16;

    private record Shown(Svg picture, Cell cell, long start) {}

    private final List<Shown> caught = new ArrayList<>();
    private final List<Shown> entering = new ArrayList<>();
    private final List<Shown> beaten = new ArrayList<>();
    private OptionalLong shakenAt = OptionalLong.empty();

    void show(GameEvent event, long now) {
        if (event instanceof GameEvent.Caught it) {
            caught.add(new Shown(Svg.of(it.creature().type()), it.creature().cell(), now));
            shakenAt = OptionalLong.of(now - SHAKE / 2);
        } else if (event instanceof GameEvent.TwistEvent it && it.type().shakes()) {
            shakenAt = OptionalLong.of(now);
            if (it.type().force() == EventType.Force.FINAL) {
                beaten.add(new Shown(Svg.of(it.type()), it.cell(), now));
            } else if (it.type().force() == EventType.Force.FIRST) {
                entering.add(new Shown(Svg.of(it.type()), it.cell(), now));
            }
        }
    }

    boolean isAnimating() {
        return !caught.isEmpty() || !entering.isEmpty() || !beaten.isEmpty() || shakenAt.isPresent();
    }

    void dropFinished(long now) {
        caught.removeIf(it -> now - it.start >= SQUASH);
        entering.removeIf(it -> now - it.start >= SWELL);
        beaten.removeIf(it -> now - it.start >= TUMBLE);
        if (shakenAt.isPresent() && now - shakenAt.getAsLong() >= SHAKE) {
            shakenAt = OptionalLong.empty();
        }
    }

    /** Returns how many cells the board is pushed to the right. */
    double shake(long now) {
        double part = (double) (now - shakenAt.orElse(now - SHAKE)) / SHAKE;
        return part >= 1 ? 0 : SHAKE_CELLS * (1 - part) * Math.cos(6 * Math.PI * part);
    }

    /** A beaten boss swells and trembles, and then spins away towards the middle of the board. */
    void addTo(List<Sprite> sprites, Size board, long now) {
        for (Shown it : caught) {
            double part = (double) (now - it.start) / SQUASH;
            sprites.add(
                    new Sprite.Spark(it.cell.x() + 0.5, it.cell.y() + 0.5, 1.7 * Math.max(0, 1 - 2 * part), Ink.PALE));
            sprites.add(new Sprite.Squashed(
                    it.picture,
                    it.cell.x() + 0.5,
                    it.cell.y() + 0.5 - 0.6 * part,
                    (1 + 0.7 * Math.sin(Math.PI * part)) * (1 - part * part),
                    1 - part));
        }
        for (Shown it : entering) {
            double part = (double) (now - it.start) / SWELL;
            sprites.add(new Sprite.Art(
                    it.picture, it.cell.x() + 0.5, it.cell.y() + 0.5, 1 + 2.5 * Math.sin(Math.PI * Math.sqrt(part))));
        }
        for (Shown it : beaten) {
            double part = (double) (now - it.start) / TUMBLE;
            double gone = Math.max(0, 2 * part - 1);
            double moved = Math.min(1, 4 * part) / 2;
            sprites.add(new Sprite.Art(
                    it.picture,
                    (it.cell.x() + 0.5) * (1 - moved) + board.width() * moved / 2,
                    (it.cell.y() + 0.5) * (1 - moved) + board.height() * moved / 2,
                    (1 + 3 * moved) * (1 - gone * gone),
                    new Svg.Pose(12 * Math.sin(40 * part) + 900 * gone * gone, 0, 0, 0)));
        }
    }
}
