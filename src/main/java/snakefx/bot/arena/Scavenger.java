package snakefx.bot.arena;

import java.util.Optional;

/** Races to what a dead snake has left. */
record Scavenger() implements Temper {
    private static final int WORTH_A_DASH_FROM = 4;
    private static final double URGE = 1.5;

    @Override
    public Optional<Aim> aim(Surroundings around) {
        return around.nearestRemains().map(cell -> new Aim(cell, around.distanceTo(cell) >= WORTH_A_DASH_FROM, URGE));
    }
}
