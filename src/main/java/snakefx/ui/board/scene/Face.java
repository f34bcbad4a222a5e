package snakefx.ui.board.scene;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The expression on a snake's head.
 *
 * @param gaze where the eyes look, in degrees clockwise from the direction that the head faces
 * @param mouth how wide the mouth is open, from 0 to 1
 * @param tongue how far the tongue is out, from 0 to 1
 */
public record Face(Eyes eyes, double gaze, double mouth, double tongue) {
    static final Face DAZED = new Face(Eyes.DAZED, 0, 0, 0);

    static final Face ASLEEP = new Face(Eyes.CLOSED, 0, 0, 0);

    private static final double BETWEEN_BLINKS = 3700;
    private static final double BLINK_MILLIS = 130;
    private static final double BETWEEN_FLICKS = 2300;
    private static final double FLICK_MILLIS = 420;

    /** The mouth begins to open this many cells before an apple, and is wide open one cell later. */
    private static final double OPENS_FROM = 2.3;

    /** The states of a snake's eyes. */
    public enum Eyes {
        OPEN,
        CLOSED,
        DAZED
    }

    /** Returns a face that only looks where the next step will go. */
    static Face calm(double turn) {
        return new Face(Eyes.OPEN, turn, 0, 0);
    }

    /**
     * Returns the face of a head that blinks, flicks its tongue, watches the nearest apple and opens its mouth for it.
     * The eyes still show a turn that is queued.
     *
     * @param millis the game's time, so that a face stands still in a pause
     */
    static Face lively(Sprite.Head head, List<Sprite> fruit, double millis) {
        double gaze = 0;
        double mouth = 0;
        Optional<Sprite> nearest = fruit.stream().min(Comparator.comparingDouble(head::distanceTo));
        if (nearest.isPresent()) {
            Sprite apple = nearest.get();
            gaze = Math.IEEEremainder(
                    Math.toDegrees(Math.atan2(apple.y() - head.y(), apple.x() - head.x())) - head.facing(), 360);
            mouth = Math.abs(gaze) < 10 ? Math.max(0, Math.min(1, OPENS_FROM - head.distanceTo(apple))) : 0;
        }
        // The times are offset so that the snake on a ready board has its eyes open and its tongue out.
        double flick = (millis + FLICK_MILLIS / 2) % BETWEEN_FLICKS / FLICK_MILLIS;
        return new Face(
                (millis + BETWEEN_BLINKS / 2) % BETWEEN_BLINKS < BLINK_MILLIS ? Eyes.CLOSED : Eyes.OPEN,
                head.face().gaze == 0 ? gaze : head.face().gaze,
                mouth,
                mouth > 0 || flick >= 1 ? 0 : Math.sin(Math.PI * flick));
    }
}
