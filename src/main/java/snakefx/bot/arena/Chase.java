package snakefx.bot.arena;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;

/** Keeps a bot after one snake for a while, and then makes it rest. So nobody is hounded for long. */
final class Chase {
    private final int rest;
    private int prey = -1;
    private int endsAt;

    Chase(int rest) {
        this.rest = rest;
    }

    /** Returns the snake that is being chased. After a rest, that is the nearest that fits, for at most some steps. */
    Optional<Glimpse> prey(Surroundings around, Predicate<Glimpse> fits, int steps) {
        int now = around.game().steps();
        if (now >= endsAt + rest) {
            around.rivals().stream()
                    .filter(fits)
                    .min(Comparator.comparingInt(rival -> around.distanceTo(rival.head())))
                    .ifPresent(nearest -> {
                        prey = nearest.snake();
                        endsAt = now + steps;
                    });
        }
        return now < endsAt
                ? around.rivals().stream()
                        .filter(rival -> rival.snake() == prey)
                        .findFirst()
                : Optional.empty();
    }
}
