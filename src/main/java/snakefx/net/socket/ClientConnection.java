package snakefx.net.socket;

import java.net.URI;
import java.security.PublicKey;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import javax.net.ssl.SSLParameters;
import org.java_websocket.client.WebSocketClient;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ServerHandshake;

/** A guest's end of a WebSocket. It connects in the background, and keeps what is sent until it has. */
public final class ClientConnection implements Connection {
    /** Limits one message, and also all that have not been read yet. The largest level fits several times. */
    private static final int MOST_BYTES = 16 << 20;

    private static final int MILLIS_TO_CONNECT = 4000;

    private final Client client;
    private final KeyCheck keyCheck;
    private final Queue<String> inbox = new ConcurrentLinkedQueue<>();
    private final AtomicLong unread = new AtomicLong();
    private final CompletableFuture<Void> opened = new CompletableFuture<>();
    private CompletableFuture<Void> sent = opened;
    private volatile boolean isClosed;

    /** Connects. At a {@code wss} address nothing is sent unless the host's key is the expected one. */
    public ClientConnection(URI address, Predicate<PublicKey> isExpected, LongSupplier nanos) {
        keyCheck = new KeyCheck(isExpected);
        client = new Client(address, nanos);
        if ("wss".equals(address.getScheme())) {
            client.setSocketFactory(keyCheck.sockets());
        }
        client.setTcpNoDelay(true);
        client.setDaemon(true);
        client.setConnectionLostTimeout(0);
        client.connect();
    }

    @Override
    public String address() {
        return client.getURI().getAuthority();
    }

    /** A message that cannot be sent is dropped with all later ones, since the connection is then closed. */
    @Override
    public void send(String message) {
        sent = sent.thenRun(() -> client.send(message));
    }

    @Override
    public Optional<String> receive() {
        Optional<String> message = Optional.ofNullable(inbox.poll());
        message.ifPresent(text -> unread.addAndGet(-text.length() - 1L));
        return message;
    }

    @Override
    public boolean isClosed() {
        return isClosed;
    }

    @Override
    public boolean metAnotherKey() {
        return keyCheck.hasFailed();
    }

    @Override
    public void close() {
        isClosed = true;
        client.closeConnection(CloseFrame.GOING_AWAY, "");
    }

    private final class Client extends WebSocketClient {
        Client(URI address, LongSupplier nanos) {
            super(address, new LimitedDraft(MOST_BYTES, nanos), null, MILLIS_TO_CONNECT);
        }

        /** This also leaves out the library's check of the host's name, since the key alone tells who the host is. */
        @Override
        protected void onSetSSLParameters(SSLParameters parameters) {
            parameters.setProtocols(new String[] {HostKey.PROTOCOL});
        }

        @Override
        public void onOpen(ServerHandshake handshake) {
            opened.complete(null);
        }

        @Override
        public void onMessage(String message) {
            if (unread.addAndGet(message.length() + 1L) > MOST_BYTES) {
                ClientConnection.this.close();
            } else {
                inbox.add(message);
            }
        }

        @Override
        public void onClose(int code, String reason, boolean byTheHost) {
            isClosed = true;
        }

        /** The library closes the connection after an error, and the guest reports that. */
        @Override
        public void onError(Exception error) {}
    }
}
