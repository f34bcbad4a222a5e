package snakefx.net;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import snakefx.net.socket.Connection;
import snakefx.net.socket.RateLimit;

/** Holds the connections that have not shown the secret yet. It limits their number, their time and their tries. */
final class Admission {
    private static final int MOST_WAITING = 32;
    private static final int MOST_WAITING_FROM_ONE_ADDRESS = 4;
    private static final int MOST_WRONG_SECRETS = 10;
    private static final long TIME_FOR_HELLO = TimeUnit.SECONDS.toNanos(5);
    private static final Duration MINUTE = Duration.ofMinutes(1);

    private record Waiting(Connection.Accepted connection, long since) {}

    /** The wrong secrets from one address. */
    private static final class Tries {
        final RateLimit belowTheLimit = new RateLimit(MOST_WRONG_SECRETS - 1, MINUTE);
        long last;
        boolean isLockedOut;
    }

    private final Invitation invitation;
    private final BiConsumer<Connection.Accepted, GuestMessage.Hello> onAdmitted;
    private final List<Waiting> waiting = new ArrayList<>();
    private final Map<String, Tries> tries = new HashMap<>();

    Admission(Invitation invitation, BiConsumer<Connection.Accepted, GuestMessage.Hello> onAdmitted) {
        this.invitation = invitation;
        this.onAdmitted = onAdmitted;
    }

    void add(Connection.Accepted connection, long now) {
        long fromItsAddress = waiting.stream()
                .filter(other -> other.connection().address().equals(connection.address()))
                .count();
        if (waiting.size() < MOST_WAITING && fromItsAddress < MOST_WAITING_FROM_ONE_ADDRESS) {
            waiting.add(new Waiting(connection, now));
        } else {
            connection.close();
        }
    }

    void advance(long now) {
        tries.values().removeIf(each -> now - each.last >= MINUTE.toNanos());
        waiting.removeIf(each -> !goesOnWaiting(each, now));
    }

    void close() {
        waiting.forEach(each -> each.connection().close());
    }

    private boolean goesOnWaiting(Waiting each, long now) {
        Connection.Accepted connection = each.connection();
        try {
            for (Optional<String> text = connection.receive(); text.isPresent(); text = connection.receive()) {
                if (GuestMessage.read(text.get()).orElse(null) instanceof GuestMessage.Hello hello) {
                    check(connection, hello, now);
                    return false;
                }
            }
        } catch (IllegalArgumentException noMessage) {
            connection.close();
            return false;
        }
        if (connection.isClosed() || now - each.since() >= TIME_FOR_HELLO) {
            connection.close();
            return false;
        }
        return true;
    }

    private void check(Connection.Accepted connection, GuestMessage.Hello hello, long now) {
        Tries earlier = tries.get(connection.address());
        if (earlier != null && earlier.isLockedOut) {
            Refusal.LOCKED_OUT.send(connection);
        } else if (!invitation.admits(hello.secret())) {
            Tries wrong = tries.computeIfAbsent(connection.address(), address -> new Tries());
            wrong.last = now;
            wrong.isLockedOut = !wrong.belowTheLimit.allows(now);
            Refusal.WRONG_SECRET.send(connection);
        } else if (hello.protocol() != GuestMessage.PROTOCOL) {
            Refusal.OTHER_PROTOCOL.send(connection);
        } else {
            onAdmitted.accept(connection, hello);
        }
    }
}
