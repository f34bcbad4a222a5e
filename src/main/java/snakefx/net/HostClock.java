package snakefx.net;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;

/** Tells a guest by when it must send a message for it to reach the host before a given time of the host's clock. */
final class HostClock {
    private static final int SAMPLES = 16;

    /** Allows for a frame, and for a message that is slower than most. */
    private static final long MARGIN_MILLIS = 35;

    /** Answers that are slower than the quickest by more than this were held up by a stall, which is over. */
    private static final long MOST_JITTER_MILLIS = 80;

    private final long origin;

    /** Each is the host's time when a question arrived, less the guest's time when it was sent. */
    private final Deque<Long> samples = new ArrayDeque<>();

    private long offset;

    HostClock(long now) {
        origin = now;
    }

    GuestMessage.Clock question(long now) {
        return new GuestMessage.Clock(TimeUnit.NANOSECONDS.toMillis(now - origin));
    }

    void answer(HostMessage.Clock answer) {
        samples.addLast(answer.host() - answer.guest());
        if (samples.size() > SAMPLES) {
            samples.removeFirst();
        }
        List<Long> sorted = samples.stream().sorted().toList();
        offset = Math.min(sorted.get(sorted.size() * 3 / 4), sorted.get(0) + MOST_JITTER_MILLIS) + MARGIN_MILLIS;
    }

    /** Returns the nanoseconds from now until the last moment to send. It is empty until the host has answered. */
    OptionalLong timeLeft(long hostMillis, long now) {
        return samples.isEmpty()
                ? OptionalLong.empty()
                : OptionalLong.of(TimeUnit.MILLISECONDS.toNanos(hostMillis - offset) - (now - origin));
    }
}
