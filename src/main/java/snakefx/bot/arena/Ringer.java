package snakefx.bot.arena;

import java.util.Optional;
import snakefx.engine.grid.Cell;
import snakefx.engine.grid.Direction;

/** Grazes until it is long. Then it dashes round a short snake, to shut it in. */
final class Ringer implements Temper {
    private static final int RADIUS = 4;

    /** This is enough for the ring, and for the dash that lays it. */
    private static final int LEAST_LENGTH = 9 * RADIUS;

    private static final int NEAR = 10;
    private static final int STEPS = 36;
    private static final double URGE = 12;

    /** The ring stays where it is while the prey keeps this near to its centre. */
    private static final int SLACK = 3;

    private final Chase chase;
    private Cell centre = new Cell(0, 0);

    Ringer(Chase chase) {
        this.chase = chase;
    }

    @Override
    public Optional<Aim> aim(Surroundings around) {
        int length = around.self().length();
        Optional<Glimpse> prey = chase.prey(
                around,
                rival -> length >= Math.max(LEAST_LENGTH, 2 * rival.length())
                        && around.distanceTo(around.placeOf(rival)) <= NEAR,
                STEPS);
        prey.filter(rival -> rival.head().distanceTo(centre) > SLACK).ifPresent(rival -> centre = rival.after(1));
        return prey.map(any -> new Aim(nextCorner(around.self().head()), true, URGE));
    }

    /** Returns the corner of the square round the centre that a head comes to next, going clockwise. */
    private Cell nextCorner(Cell head) {
        int x = head.x() - centre.x();
        int y = head.y() - centre.y();
        Direction side;
        if (-y > x && -y >= -x) {
            side = Direction.UP;
        } else if (x > y && x >= -y) {
            side = Direction.RIGHT;
        } else {
            side = y > -x ? Direction.DOWN : Direction.LEFT;
        }
        return centre.towards(side, RADIUS).towards(side.clockwise(), RADIUS);
    }
}
