package snakefx.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.java_websocket.WebSocket;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.enums.Opcode;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.handshake.ServerHandshake;
import org.java_websocket.server.WebSocketServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.level.LevelReader;
import snakefx.content.look.Skin;
import snakefx.content.match.Player;
import snakefx.net.socket.Connection;
import snakefx.net.socket.Endpoint;
import snakefx.player.Lineup;
import snakefx.text.Words;

/** A real host on the loopback address. Its clock stands still, so that no limit depends on the machine's speed. */
@Timeout(30)
class SocketsTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final String CLOCK = "{\"type\":\"clock\",\"guest\":1}";

    private final AtomicLong nanos = new AtomicLong();
    private final List<Connection> clients = new ArrayList<>();
    private final Lobby lobby = new Lobby(Lineup.EMPTY);
    private Host host;

    @BeforeEach
    void open() throws IOException {
        host = Host.open(Endpoint.prepare(LOOPBACK), 0, lobby, nanos::get);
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
    void aBacklogIsReadAt100MessagesASecondAndCostsNoConnection() {
        Connection guest = seated();
        Connection other = seated();
        nanos.addAndGet(TimeUnit.SECONDS.toNanos(1));

        IntStream.range(0, 400).forEach(any -> guest.send(CLOCK));

        for (int second = 0; second < 4; second++) {
            IntStream.range(0, 100).forEach(any -> await(guest, "clock"));
            other.send(CLOCK);
            await(other, "clock");
            assertThat(guest.receive()).isEmpty();
            nanos.addAndGet(TimeUnit.SECONDS.toNanos(1));
        }
        assertThat(guest.isClosed()).isFalse();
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
        assertThatThrownBy(() -> Host.open(
                        Endpoint.prepare(LOOPBACK), host.invitation().port(), new Lobby(Lineup.EMPTY), nanos::get))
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
        var client = host.invitation().connect(nanos::get);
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

    @Test
    void aMessageInFragmentsIsRefusedAtTheLimitAndNotAtItsEnd() throws Exception {
        PlainClient client = PlainClient.seatedAt(host, this::runUntil);

        IntStream.range(0, 5).forEach(any -> client.sendFragmentedFrame(Opcode.TEXT, ByteBuffer.allocate(1000), false));

        runUntil(client.closing::isDone);
        assertThat(client.closing.get()).isEqualTo("1009 a message is over 4096 bytes");
    }

    @Test
    void aGuestThatSendsNonsenseIsToldWhatIsWrong() throws Exception {
        PlainClient client = PlainClient.seatedAt(host, this::runUntil);

        client.send("{\"type\":\"turn\",\"round\":1,\"step\":1,\"way\":\"u\"}");

        runUntil(client.closing::isDone);
        assertThat(client.closing.get()).isEqualTo("1008 a turn is not U, D, L or R");
    }

    @Test
    void aHandshakeWithNoEndIsRefusedBeforeItsTimeIsUp() throws IOException {
        try (var socket = new Socket(LOOPBACK, host.invitation().port())) {
            socket.getOutputStream()
                    .write(("GET / HTTP/1.1\r\n" + "a: b\r\n".repeat(4000)).getBytes(StandardCharsets.UTF_8));
            seated();

            assertThat(new String(socket.getInputStream().readNBytes(12), StandardCharsets.UTF_8))
                    .isEqualTo("HTTP/1.1 404");
        }
    }

    @Test
    void aGuestThatLeaves8MegabytesUnreadIsDropped() throws Exception {
        PlainClient client = PlainClient.seatedAt(host, this::runUntil);
        client.isReading = false;
        List<Setup> large = Stream.of("a", "b")
                .map(name ->
                        Setup.of(Mode.CLASSIC, LevelReader.parse("; " + name.repeat(1 << 20) + "\n>@..\n....", name)))
                .toList();

        for (int sent = 0; host.guestCount() > 0; sent++) {
            assertThat(sent)
                    .as("megabytes sent, of which the system holds some")
                    .isLessThan(64);
            Setup next = large.get(sent % 2);
            lobby.change(it -> it.withOptions(next, 1));
            host.advance();
        }
        client.isReading = true;
    }

    @Test
    void aGuestLeavesAHostWhoseFragmentsPassTheLimit() throws Exception {
        var started = new CompletableFuture<Void>();
        var hostile = new WebSocketServer(new InetSocketAddress(LOOPBACK, 0)) {
            @Override
            public void onStart() {
                started.complete(null);
            }

            @Override
            public void onOpen(WebSocket guest, ClientHandshake handshake) {
                IntStream.range(0, 17)
                        .forEach(any -> guest.sendFragmentedFrame(Opcode.BINARY, ByteBuffer.allocate(1 << 20), false));
            }

            @Override
            public void onMessage(WebSocket guest, String message) {}

            @Override
            public void onClose(WebSocket guest, int code, String reason, boolean byTheGuest) {}

            @Override
            public void onError(WebSocket guest, Exception error) {}
        };
        hostile.start();
        started.get();

        Connection guest = new Invitation("127.0.0.1", hostile.getPort(), "", Optional.empty()).connect(nanos::get);

        runUntil(guest::isClosed);
        assertThat(guest.receive()).isEmpty();
        hostile.stop();
    }

    /** A guest that can send single frames, and that notes how it was closed. */
    private static final class PlainClient extends WebSocketClient {
        final CompletableFuture<String> closing = new CompletableFuture<>();
        private final String secret;
        volatile boolean isReading = true;

        private PlainClient(Invitation invitation) {
            super(URI.create("ws://127.0.0.1:" + invitation.port()));
            secret = invitation.secret();
        }

        static PlainClient seatedAt(Host host, Consumer<BooleanSupplier> runUntil) {
            var client = new PlainClient(host.invitation());
            client.connect();
            runUntil.accept(() -> host.guestCount() == 1);
            return client;
        }

        @Override
        public void onOpen(ServerHandshake handshake) {
            send("{\"type\":\"hello\",\"protocol\":1,\"secret\":\"" + secret + "\"}");
        }

        @Override
        public void onClose(int code, String reason, boolean byTheHost) {
            closing.complete(code + " " + reason);
        }

        @Override
        public void onMessage(String message) {
            while (!isReading) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
            }
        }

        @Override
        public void onError(Exception error) {}
    }
}
