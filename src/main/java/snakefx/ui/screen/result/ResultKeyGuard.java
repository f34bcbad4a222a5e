package snakefx.ui.screen.result;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.function.LongSupplier;
import snakefx.input.Key;
import snakefx.input.KeyMap;

/** Keeps the keys that were meant for the game from acting on its result. */
final class ResultKeyGuard {
    /** Keys count only once the player has stopped steering for this long. */
    private static final long QUIET = MILLISECONDS.toNanos(250);

    private final LongSupplier nanos;
    private final KeyMap keys;
    private long settledAt;

    ResultKeyGuard(KeyMap keys, LongSupplier nanos) {
        this.keys = keys;
        this.nanos = nanos;
        this.settledAt = nanos.getAsLong() + QUIET;
    }

    boolean swallows(Key key) {
        boolean steers = keys.commands(key).stream()
                .anyMatch(command -> command.direction().isPresent());
        long now = nanos.getAsLong();
        boolean early = now - settledAt < 0;
        if (early && steers) {
            settledAt = now + QUIET;
        }
        return early;
    }
}
