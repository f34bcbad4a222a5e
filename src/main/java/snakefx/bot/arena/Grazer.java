package snakefx.bot.arena;

import java.util.Optional;

/** Only eats, and keeps well away from every head. */
record Grazer() implements Temper {
    @Override
    public Optional<Aim> aim(Surroundings around) {
        return Optional.empty();
    }

    @Override
    public int caution() {
        return 3;
    }
}
