package snakefx.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.look.Skin;
import snakefx.content.match.Player;
import snakefx.net.socket.Endpoint;
import snakefx.player.Lineup;
import snakefx.session.MatchSession;

/** A real host that speaks TLS on the loopback address, with a relay before it that sees each byte. */
@Timeout(60)
class TlsTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final String NAME = "Wilhelmina";
    private static Endpoint encrypted;

    private final AtomicLong nanos = new AtomicLong();
    private final ByteArrayOutputStream overheard = new ByteArrayOutputStream();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private Host host;

    @BeforeAll
    static void makeKey() throws IOException {
        System.setProperty(Endpoint.ALWAYS_TLS, "true");
        try {
            encrypted = Endpoint.prepare(LOOPBACK);
        } finally {
            System.clearProperty(Endpoint.ALWAYS_TLS);
        }
    }

    @AfterEach
    void close() {
        host.close();
        threads.shutdownNow();
    }

    @Test
    void theBytesOfAMatchHoldNeitherTheSecretNorAName() throws IOException {
        Guest guest = joinThroughARelay(encrypted, UnaryOperator.identity());
        runUntil(guest, () -> guest.seat().isPresent(), 0);
        MatchSession match = host.start();

        runUntil(guest, () -> match.match().isOver(), 10);
        runUntil(guest, () -> guest.match().filter(GuestMatch::isEnded).isPresent(), 0);

        assertThat(guest.match().orElseThrow().played()).isEqualTo(match.match());
        assertThat(overheard())
                .hasSizeGreaterThan(2000)
                .doesNotContain(host.invitation().secret(), NAME, "websocket");
    }

    /** This shows that the relay would have seen the name. */
    @Test
    void aLoopbackAddressStaysPlain() throws IOException {
        Guest guest = joinThroughARelay(Endpoint.prepare(LOOPBACK), UnaryOperator.identity());

        runUntil(guest, () -> guest.lineup().isPresent(), 0);

        assertThat(overheard()).contains(NAME, "websocket");
    }

    @Test
    void aGuestSendsNothingToAHostWithAnotherKey() throws IOException {
        Guest guest = joinThroughARelay(encrypted, real -> Optional.of("2222-2222-2222"));

        runUntil(guest, () -> guest.failure().isPresent(), 0);

        assertThat(guest.failure().orElseThrow().key()).isEqualTo("net.wrong-key");
        assertThat(host.guestCount()).isZero();
    }

    @Test
    void anyOtherAddressGetsAKeyOfItsOwn() throws IOException {
        host = Host.open(encrypted, 0, new Lobby(Lineup.EMPTY), nanos::get);

        Invitation other = Invitation.create(Endpoint.prepare(InetAddress.getByName("192.168.1.20")), 1);

        assertThat(other.toString()).matches("192\\.168\\.1\\.20:1/\\w{4}(-\\w{4}){4}");
        assertThat(other.fingerprint()).isNotEqualTo(host.invitation().fingerprint());
    }

    private Guest joinThroughARelay(Endpoint endpoint, UnaryOperator<Optional<String>> fingerprint) throws IOException {
        Lineup lineup =
                SimulatedNetwork.lineup(Setup.of(Mode.POCKET).withSpeed(9), 1).withBot(1, Rival.EASY);
        host = Host.open(endpoint, 0, new Lobby(lineup), nanos::get);
        Invitation real = host.invitation();
        var relay = new ServerSocket(0, 1, LOOPBACK);
        threads.submit(() -> {
            try (relay;
                    Socket toGuest = relay.accept();
                    var toHost = new Socket(LOOPBACK, real.port())) {
                threads.submit(() -> pass(toGuest, toHost));
                return pass(toHost, toGuest);
            }
        });
        return Guest.join(
                new Invitation(
                        real.address(), relay.getLocalPort(), real.secret(), fingerprint.apply(real.fingerprint())),
                new Player(NAME, Skin.BLUEBELL, Rival.FRIEND),
                "",
                nanos::get);
    }

    private Void pass(Socket from, Socket to) throws IOException {
        var bytes = new byte[4096];
        for (int count = from.getInputStream().read(bytes);
                count >= 0;
                count = from.getInputStream().read(bytes)) {
            overheard.write(bytes, 0, count);
            to.getOutputStream().write(bytes, 0, count);
        }
        return null;
    }

    private String overheard() {
        return overheard.toString(StandardCharsets.ISO_8859_1);
    }

    private void runUntil(Guest guest, BooleanSupplier isDone, int millisEachTime) {
        while (!isDone.getAsBoolean()) {
            assertThat(Thread.currentThread().isInterrupted()).as("out of time").isFalse();
            nanos.addAndGet(TimeUnit.MILLISECONDS.toNanos(millisEachTime));
            host.advance();
            guest.advance();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(2));
        }
    }
}
