package snakefx.ui.screen.life;

import java.util.List;
import java.util.concurrent.TimeUnit;
import snakefx.text.Words;

/** Counts the generations that are due at the speed that the player chose. */
final class LifeSpeed {
    private static final List<Integer> PER_SECOND = List.of(1, 2, 5, 10, 20, 60, 240, 1000);
    private static final int DEFAULT = PER_SECOND.indexOf(20);
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    /** The index into {@link #PER_SECOND}. One past the end means as fast as the machine can go. */
    private int level = DEFAULT;

    private long countedUntil;

    void change(int by) {
        level = Math.max(0, Math.min(PER_SECOND.size(), level + by));
    }

    void start(long now) {
        countedUntil = now;
    }

    /**
     * Returns how many generations have become due since the last call. Any that the caller does not run are dropped,
     * so a slow pattern builds up no backlog.
     */
    long take(long now) {
        if (level == PER_SECOND.size()) {
            countedUntil = now;
            return Long.MAX_VALUE;
        }
        long period = SECOND / PER_SECOND.get(level);
        long due = (now - countedUntil) / period;
        countedUntil += due * period;
        return due;
    }

    String label(Words words) {
        return level == PER_SECOND.size()
                ? words.get("life.speed.fastest")
                : words.format("life.speed.rate", PER_SECOND.get(level));
    }
}
