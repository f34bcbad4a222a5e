package snakefx.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import snakefx.content.goal.Rival;
import snakefx.content.look.Skin;
import snakefx.content.match.Player;
import snakefx.net.socket.ClientConnection;
import snakefx.net.socket.Connection;
import snakefx.player.Lineup;
import snakefx.text.Words;

/** A real host on the loopback address. Its clock stands still, so that no limit depends on the machine's speed. */
@Timeout(30)
class SocketsTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final String CLOCK = "{\"type\":\"clock\",\"guest\":1}";

    private final AtomicLong nanos = new AtomicLong();
    private final List<Connection> clients = new ArrayList<>();
    private Host host;

    @BeforeEach
    void open() throws IOException {
        host = Host.open(LOOPBACK, 0, Lineup.EMPTY, nanos::get);
    }

    @AfterEach
    void close() {
        clients.forEach(Connection::close);
        host.close();
    }

    @Test
    void aMessageOver4KilobytesCostsItsGuestTheConnection() {
        Connection guest = seated();
        Connection other = seated();

        guest.send(CLOCK + " ".repeat(4096 - CLOCK.length()));
        await(guest, "clock");
        guest.send(CLOCK + " ".repeat(4097 - CLOCK.length()));
        runUntil(guest::isClosed);

        other.send(CLOCK);
        assertThat(await(other, "clock")).contains("\"guest\":1");
    }

    @Test
    void moreThan100MessagesInASecondCostItToo() {
        Connection guest = seated();
        for (int second = 0; second < 2; second++) {
            nanos.addAndGet(TimeUnit.SECONDS.toNanos(1));
            IntStream.range(0, 100).forEach(any -> guest.send(CLOCK));
            IntStream.range(0, 100).forEach(any -> await(guest, "clock"));
        }
        assertThat(guest.isClosed()).isFalse();

        guest.send(CLOCK);

        runUntil(() -> guest.isClosed() && host.guestCount() == 0);
    }

    @Test
    void aSocketThatNeverEndsItsHandshakeIsClosedAfterFiveSeconds() throws IOException {
        try (var socket = new Socket(LOOPBACK, host.invitation().port())) {
            socket.getOutputStream().write("GET / HT".getBytes(StandardCharsets.UTF_8));
            seated();

            nanos.addAndGet(TimeUnit.SECONDS.toNanos(5));
            host.advance();

            assertThat(socket.getInputStream().readAllBytes()).isEmpty();
        }
    }

    @Test
    void aPortInUseIsReported() {
        assertThatThrownBy(() -> Host.open(LOOPBACK, host.invitation().port(), Lineup.EMPTY, nanos::get))
                .isInstanceOf(BindException.class);
    }

    @Test
    void aClosedGameTellsItsGuestsAndListensNoMore() {
        Guest guest = join();
        runUntil(() -> advanced(guest).seat().isPresent());

        host.close();

        runUntil(() -> advanced(guest).failure().isPresent());
        assertThat(guest.failure().orElseThrow().key()).isEqualTo("net.host-gone");
        Guest late = join();
        runUntil(() -> advanced(late).failure().isPresent());
        assertThat(Words.ENGLISH.format(late.failure().orElseThrow()))
                .isEqualTo("Nobody answers at 127.0.0.1:" + host.invitation().port() + ".");
    }

    private Guest join() {
        return Guest.join(host.invitation(), new Player("Ada", Skin.BLUEBELL, Rival.FRIEND), "", nanos::get);
    }

    private static Guest advanced(Guest guest) {
        guest.advance();
        return guest;
    }

    private Connection seated() {
        var client = new ClientConnection(host.invitation().uri());
        clients.add(client);
        client.send("{\"type\":\"hello\",\"protocol\":1,\"secret\":\""
                + host.invitation().secret() + "\"}");
        await(client, "welcome");
        return client;
    }

    private String await(Connection client, String type) {
        var found = new ArrayList<String>();
        runUntil(() -> client.receive()
                .filter(text -> text.contains("\"type\":\"" + type + "\""))
                .map(found::add)
                .isPresent());
        return found.get(0);
    }

    private void runUntil(BooleanSupplier isDone) {
        while (!isDone.getAsBoolean()) {
            assertThat(Thread.currentThread().isInterrupted()).as("out of time").isFalse();
            host.advance();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
        }
    }
}
