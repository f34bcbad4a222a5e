package snakefx.net.socket;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;

/** Lets at most a number of events happen within any span of time. */
public final class RateLimit {
    private final int most;
    private final long span;
    private final Deque<Long> times = new ArrayDeque<>();

    public RateLimit(int most, Duration span) {
        this.most = most;
        this.span = span.toNanos();
    }

    /** Counts an event at a time in nanoseconds if it is within the limit, and returns whether it is. */
    public boolean take(long now) {
        if (isReached(now)) {
            return false;
        }
        times.addLast(now);
        return true;
    }

    public boolean isReached(long now) {
        while (!times.isEmpty() && now - times.getFirst() >= span) {
            times.removeFirst();
        }
        return times.size() >= most;
    }
}
