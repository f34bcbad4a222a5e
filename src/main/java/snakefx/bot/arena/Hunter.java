package snakefx.bot.arena;

import java.util.Optional;
import snakefx.common.Range;
import snakefx.engine.grid.Cell;

/** Dashes across the way of a head, and then eats what is left. */
record Hunter(Chase chase) implements Temper {
    private static final int LEAST_LENGTH = 10;
    private static final int NEAR = 8;
    private static final int STEPS = 14;
    private static final double URGE = 5;

    /** It aims for a cell this many steps ahead of its prey. Nearer than that, the heads could meet. */
    private static final Range LEAD = new Range(2, 7);

    @Override
    public Optional<Aim> aim(Surroundings around) {
        return chase.prey(around, rival -> isWorthIt(rival, around), STEPS)
                .filter(any -> around.self().length() >= LEAST_LENGTH)
                .flatMap(prey -> crossing(prey, around))
                .map(cell -> new Aim(cell, true, URGE))
                .or(() -> around.nearestRemains()
                        .filter(cell -> around.distanceTo(cell) <= NEAR)
                        .map(cell -> new Aim(cell, false, 1)));
    }

    private static boolean isWorthIt(Glimpse rival, Surroundings around) {
        return rival.length() >= LEAST_LENGTH
                && around.distanceTo(around.placeOf(rival)) <= NEAR
                && crossing(rival, around).isPresent();
    }

    /** Returns the first cell on the prey's way that a dash reaches before the prey does. */
    private static Optional<Cell> crossing(Glimpse prey, Surroundings around) {
        for (int lead = LEAD.min(); lead <= LEAD.max(); lead++) {
            Cell cell = prey.after(around.delay() + lead);
            if (around.distanceTo(cell) <= 2 * (lead - 1)) {
                return Optional.of(cell);
            }
        }
        return Optional.empty();
    }
}
