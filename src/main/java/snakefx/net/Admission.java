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
    private static final int MOST_CONNECTIONS = 20;
    private static final long TIME_FOR_HELLO = TimeUnit.SECONDS.toNanos(5);
    private static final Duration MINUTE = Duration.ofMinutes(1);

    private record Waiting(Connection.Accepted connection, long since) {}

    /** What one address has done lately. */
    private static final class Caller {
        /** Each connection costs the host a TLS handshake, and a seated one the whole level. */
        final RateLimit connections = new RateLimit(MOST_CONNECTIONS, Duration.ofSeconds(10));

        final RateLimit wrongSecrets = new RateLimit(MOST_WRONG_SECRETS, MINUTE);
        long lastSeen;
        long lockedUntil;

        Caller(long now) {
            lockedUntil = now;
        }
    }

    private final Invitation invitation;
    private final BiConsumer<Connection.Accepted, GuestMessage.Hello> onAdmitted;
    private final List<Waiting> waiting = new ArrayList<>();
    private final Map<String, Caller> callers = new HashMap<>();

    Admission(Invitation invitation, BiConsumer<Connection.Accepted, GuestMessage.Hello> onAdmitted) {
        this.invitation = invitation;
        this.onAdmitted = onAdmitted;
    }

    void add(Connection.Accepted connection, long now) {
        long fromItsAddress = waiting.stream()
                .filter(other -> other.connection().address().equals(connection.address()))
                .count();
        if (waiting.size() < MOST_WAITING
                && fromItsAddress < MOST_WAITING_FROM_ONE_ADDRESS
                && caller(connection, now).connections.take(now)) {
            waiting.add(new Waiting(connection, now));
        } else {
            connection.close();
        }
    }

    void advance(long now) {
        callers.values().removeIf(each -> now - each.lastSeen >= MINUTE.toNanos());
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
        } catch (IllegalArgumentException nonsense) {
            connection.cutOff(String.valueOf(nonsense.getMessage()));
            return false;
        }
        if (connection.isClosed() || now - each.since() >= TIME_FOR_HELLO) {
            connection.cutOff("no hello came in time");
            return false;
        }
        return true;
    }

    private void check(Connection.Accepted connection, GuestMessage.Hello hello, long now) {
        Caller caller = caller(connection, now);
        if (now - caller.lockedUntil < 0) {
            Rejection.LOCKED_OUT.send(connection);
        } else if (!invitation.admits(hello.secret())) {
            caller.wrongSecrets.take(now);
            if (caller.wrongSecrets.isReached(now)) {
                caller.lockedUntil = now + MINUTE.toNanos();
            }
            Rejection.WRONG_SECRET.send(connection);
        } else if (hello.protocol() != GuestMessage.PROTOCOL) {
            Rejection.OTHER_PROTOCOL.send(connection);
        } else {
            onAdmitted.accept(connection, hello);
        }
    }

    private Caller caller(Connection connection, long now) {
        Caller caller = callers.computeIfAbsent(connection.address(), address -> new Caller(now));
        caller.lastSeen = now;
        return caller;
    }
}
