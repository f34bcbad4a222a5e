package snakefx.net.socket;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.ByteChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.LongSupplier;
import org.java_websocket.WebSocket;
import org.java_websocket.WebSocketAdapter;
import org.java_websocket.WebSocketImpl;
import org.java_websocket.WebSocketServerFactory;
import org.java_websocket.drafts.Draft;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.framing.Framedata;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.server.WebSocketServer;
import org.jspecify.annotations.Nullable;

/** Listens for WebSockets on one address. A connection counts from its first packet, before any handshake. */
public final class SocketListener implements Listener {
    private static final int MOST_MESSAGE_BYTES = 4096;
    private static final int MOST_FRAMES_A_SECOND = 300;

    /** The connections that may arrive before the host next looks. Any more are closed at once. */
    private static final int MOST_ARRIVALS = 64;

    private static final int MILLIS_TO_CLOSE = 500;

    private final LongSupplier nanos;
    private final BlockingQueue<Connection.Accepted> arrivals = new LinkedBlockingQueue<>(MOST_ARRIVALS);
    private final CompletableFuture<Void> started = new CompletableFuture<>();
    private final Server server;

    /**
     * Starts to listen. Port 0 takes any free port.
     *
     * @throws IOException if the port is in use, or the address is not this computer's
     */
    public SocketListener(InetSocketAddress address, LongSupplier nanos) throws IOException {
        this.nanos = nanos;
        server = new Server(address);
        server.setWebSocketFactory(new Factory());
        server.setTcpNoDelay(true);
        server.setReuseAddr(true);
        server.setDaemon(true);
        // The host sends its own pings, by its own clock.
        server.setConnectionLostTimeout(0);
        server.start();
        try {
            started.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
        }
    }

    public int port() {
        return server.getPort();
    }

    @Override
    public Optional<Connection.Accepted> accept() {
        return Optional.ofNullable(arrivals.poll());
    }

    @Override
    public void close() {
        arrivals.forEach(Connection::close);
        try {
            server.stop(MILLIS_TO_CLOSE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static AcceptedConnection of(WebSocket socket) {
        return socket.getAttachment();
    }

    private final class Server extends WebSocketServer {
        Server(InetSocketAddress address) {
            super(address, 1, List.of(new LimitedDraft()));
        }

        @Override
        public void onStart() {
            started.complete(null);
        }

        /** The library closes a connection that has an error. One with no connection is an error in starting. */
        @Override
        public void onError(@Nullable WebSocket socket, Exception error) {
            started.completeExceptionally(error);
        }

        @Override
        public void onOpen(WebSocket socket, ClientHandshake handshake) {}

        @Override
        public void onClose(WebSocket socket, int code, String reason, boolean byTheGuest) {}

        @Override
        public void onMessage(WebSocket socket, String message) {
            of(socket).arrived(message, nanos.getAsLong());
        }

        @Override
        public void onWebsocketPong(WebSocket socket, Framedata frame) {
            of(socket).answered();
        }
    }

    /** Sees each connection as it is accepted. */
    private final class Factory implements WebSocketServerFactory {
        @Override
        public WebSocketImpl createWebSocket(WebSocketAdapter adapter, Draft draft) {
            return new WebSocketImpl(adapter, draft);
        }

        @Override
        public WebSocketImpl createWebSocket(WebSocketAdapter adapter, List<Draft> drafts) {
            return new WebSocketImpl(adapter, drafts);
        }

        @Override
        public ByteChannel wrapChannel(SocketChannel channel, SelectionKey key) throws IOException {
            var socket = (WebSocketImpl) key.attachment();
            var connection = new AcceptedConnection(socket, channel);
            socket.setAttachment(connection);
            if (!arrivals.offer(connection)) {
                channel.close();
                throw new IOException("too many connections are waiting");
            }
            return connection.limitedChannel();
        }

        @Override
        public void close() {}
    }

    /** Limits the size of a message, and the rate of frames of any kind. */
    private final class LimitedDraft extends Draft_6455 {
        private final RateLimit frames = new RateLimit(MOST_FRAMES_A_SECOND, Duration.ofSeconds(1));

        LimitedDraft() {
            super(List.of(), MOST_MESSAGE_BYTES);
        }

        @Override
        public void processFrame(WebSocketImpl socket, Framedata frame) throws InvalidDataException {
            if (!frames.allows(nanos.getAsLong())) {
                throw new InvalidDataException(CloseFrame.POLICY_VALIDATION, "too many frames");
            }
            super.processFrame(socket, frame);
        }

        @Override
        public Draft copyInstance() {
            return new LimitedDraft();
        }
    }
}
