package snakefx.session;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.OptionalLong;

/**
 * Prevents accidental restarts. The restart key lies near the steering keys, so it has to be held once a run has enough
 * points.
 */
public final class RestartGuard {
    private static final int MIN_GUARDED_SCORE = 10;
    private static final long HOLD = MILLISECONDS.toNanos(500);

    private OptionalLong dueAt = OptionalLong.empty();

    public static boolean guards(int score) {
        return score >= MIN_GUARDED_SCORE;
    }

    public void press(boolean guarded, long now) {
        if (dueAt.isEmpty()) {
            dueAt = OptionalLong.of(guarded ? now + HOLD : now);
        }
    }

    public void release() {
        dueAt = OptionalLong.empty();
    }

    public boolean held() {
        return dueAt.isPresent();
    }

    /** Returns how much of the hold is done, from 0 to 1. At 1 the game should restart. */
    public double progress(long now) {
        return dueAt.isPresent() ? Math.min(1, 1 - (double) (dueAt.getAsLong() - now) / HOLD) : 0;
    }
}
