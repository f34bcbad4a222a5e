package snakefx.net.socket;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;

/** Counts events, and tells when more than a number of them have come within a span of time. */
public final class RateLimit {
    private final int most;
    private final long span;
    private final Deque<Long> times = new ArrayDeque<>();

    public RateLimit(int most, Duration span) {
        this.most = most;
        this.span = span.toNanos();
    }

    /** Counts an event at a time in nanoseconds, and returns whether it is within the limit. */
    public boolean allows(long now) {
        while (!times.isEmpty() && (now - times.getFirst() >= span || times.size() > most)) {
            times.removeFirst();
        }
        times.addLast(now);
        return times.size() <= most;
    }
}
