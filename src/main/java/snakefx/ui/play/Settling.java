package snakefx.ui.play;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.function.LongSupplier;
import javafx.scene.input.KeyCode;

/** Keeps the keys that were meant for the game from acting on its result. */
final class Settling {
    /** Keys count only once the player has stopped steering for this long. */
    private static final long QUIET = MILLISECONDS.toNanos(250);

    private final LongSupplier nanos;
    private long settledAt;

    Settling(LongSupplier nanos) {
        this.nanos = nanos;
        this.settledAt = nanos.getAsLong() + QUIET;
    }

    boolean swallows(KeyCode key) {
        long now = nanos.getAsLong();
        boolean early = now - settledAt < 0;
        if (early && SteeringKeys.direction(key).isPresent()) {
            settledAt = now + QUIET;
        }
        return early;
    }
}
