package snakefx.ui.screen.result;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import java.util.function.LongSupplier;
import snakefx.input.Command;
import snakefx.input.Key;
import snakefx.input.KeyMap;

/** Keeps the keys that were meant for the game from acting on its result. */
public final class ResultKeyGuard {
    /** Keys count only once the player has stopped steering for this long. */
    private static final long QUIET_PERIOD = MILLISECONDS.toNanos(250);

    private final LongSupplier nanos;
    private final KeyMap keys;
    private long acceptsKeysAt;

    public ResultKeyGuard(KeyMap keys, LongSupplier nanos) {
        this.keys = keys;
        this.nanos = nanos;
        this.acceptsKeysAt = nanos.getAsLong() + QUIET_PERIOD;
    }

    public boolean swallows(Key key) {
        return swallows(keys.commands(key));
    }

    public boolean swallows(List<Command> commands) {
        boolean steers =
                commands.stream().anyMatch(command -> command.direction().isPresent());
        long now = nanos.getAsLong();
        boolean early = now - acceptsKeysAt < 0;
        if (early && steers) {
            acceptsKeysAt = now + QUIET_PERIOD;
        }
        return early;
    }
}
