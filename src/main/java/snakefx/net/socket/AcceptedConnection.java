package snakefx.net.socket;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import org.java_websocket.WebSocket;
import org.java_websocket.WebSocketAdapter;
import org.java_websocket.WebSocketImpl;
import org.java_websocket.enums.ReadyState;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.framing.Framedata;
import org.java_websocket.handshake.Handshakedata;

/**
 * The host's end of a WebSocket. It has a thread that reads and one that writes, so a slow or a busy guest holds up
 * nobody else. The library's own server has one thread for all, which an unfinished TLS handshake keeps spinning.
 */
final class AcceptedConnection implements Connection.Accepted {
    private static final int MOST_MESSAGE_BYTES = 4096;
    private static final int MOST_MESSAGES_A_SECOND = 100;
    private static final int MOST_REASON_BYTES = 120;

    /** Reading stops while this many messages wait, which makes the guest wait in its turn. */
    private static final int MOST_UNREAD = 16;

    /** A guest that lets this much pile up has stopped reading. */
    private static final int MOST_UNSENT_BYTES = 8 << 20;

    private final Socket socket;
    private final Endpoint endpoint;
    private final LongSupplier nanos;
    private final WebSocketImpl protocol;
    private final BlockingQueue<String> inbox = new ArrayBlockingQueue<>(MOST_UNREAD);
    private final BlockingQueue<ByteBuffer> outbox = new LinkedBlockingQueue<>();
    private final AtomicLong unsent = new AtomicLong();
    private final RateLimit messages = new RateLimit(MOST_MESSAGES_A_SECOND, Duration.ofSeconds(1));
    private final AtomicBoolean hasPong = new AtomicBoolean();
    private final List<Thread> threads = new CopyOnWriteArrayList<>();

    AcceptedConnection(Socket socket, Endpoint endpoint, LongSupplier nanos) {
        this.socket = socket;
        this.endpoint = endpoint;
        this.nanos = nanos;
        protocol = new WebSocketImpl(new Events(), List.of(new LimitedDraft(MOST_MESSAGE_BYTES, nanos)));
    }

    static Thread startThread(Runnable work) {
        var thread = new Thread(work, "snakefx-socket");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    @Override
    public String address() {
        return socket.getInetAddress().getHostAddress();
    }

    @Override
    public void send(String message) {
        ifOpen(() -> protocol.send(message));
    }

    /** The first call starts the reading, so a connection that is turned away at once costs no thread. */
    @Override
    public Optional<String> receive() {
        if (threads.isEmpty()) {
            threads.add(startThread(() -> dropAfter(this::read)));
        }
        return !inbox.isEmpty() && messages.take(nanos.getAsLong()) ? Optional.of(inbox.remove()) : Optional.empty();
    }

    @Override
    public void ping() {
        ifOpen(protocol::sendPing);
    }

    @Override
    public boolean takePong() {
        return hasPong.getAndSet(false);
    }

    @Override
    public boolean isClosed() {
        return socket.isClosed() || protocol.isClosing() || protocol.isClosed();
    }

    @Override
    public void close() {
        close(CloseFrame.NORMAL, "");
    }

    @Override
    public void cutOff(String reason) {
        String ascii = reason.replaceAll("[^ -~]", "?");
        close(CloseFrame.POLICY_VALIDATION, ascii.substring(0, Math.min(ascii.length(), MOST_REASON_BYTES)));
    }

    private void close(int code, String reason) {
        if (protocol.getReadyState() == ReadyState.NOT_YET_CONNECTED) {
            drop();
        } else {
            protocol.close(code, reason);
        }
    }

    private void read() throws IOException {
        socket.setTcpNoDelay(true);
        Socket secured = endpoint.secure(socket);
        threads.add(startThread(() -> dropAfter(() -> write(secured.getOutputStream()))));
        InputStream in = secured.getInputStream();
        var bytes = new byte[MOST_MESSAGE_BYTES];
        for (int count = in.read(bytes); count >= 0; count = in.read(bytes)) {
            protocol.decode(ByteBuffer.wrap(bytes, 0, count));
        }
    }

    private void write(OutputStream out) throws IOException, InterruptedException {
        while (!socket.isClosed()) {
            ByteBuffer bytes = outbox.take();
            out.write(bytes.array(), bytes.arrayOffset() + bytes.position(), bytes.remaining());
            unsent.addAndGet(-bytes.remaining());
        }
    }

    private void dropAfter(Transfer transfer) {
        try {
            transfer.run();
            drop();
        } catch (IOException | InterruptedException lost) {
            drop();
        }
    }

    /** Closes the socket beneath any TLS, which unlike a TLS socket never waits for the other end. */
    private void drop() {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            threads.forEach(Thread::interrupt);
            outbox.clear();
        }
    }

    private void ifOpen(Runnable sending) {
        try {
            if (!isClosed()) {
                sending.run();
            }
        } catch (WebsocketNotConnectedException closedMeanwhile) {
            close();
        }
    }

    private interface Transfer {
        void run() throws IOException, InterruptedException;
    }

    /** Hears what the library makes of the bytes. */
    private final class Events extends WebSocketAdapter {
        @Override
        public void onWebsocketMessage(WebSocket source, String message) {
            try {
                if (!isClosed()) {
                    inbox.put(message);
                }
            } catch (InterruptedException dropped) {
                Thread.currentThread().interrupt();
            }
        }

        @Override
        public void onWebsocketPong(WebSocket source, Framedata frame) {
            hasPong.set(true);
        }

        @Override
        public synchronized void onWriteDemand(WebSocket source) {
            for (ByteBuffer bytes = protocol.outQueue.poll(); bytes != null; bytes = protocol.outQueue.poll()) {
                outbox.add(bytes);
                if (unsent.addAndGet(bytes.remaining()) > MOST_UNSENT_BYTES) {
                    drop();
                }
            }
        }

        /** The guest gets one second to read the last messages and to hang up. */
        @Override
        public void onWebsocketClosing(WebSocket source, int code, String reason, boolean byTheGuest) {
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run)
                    .execute(AcceptedConnection.this::drop);
        }

        @Override
        public void onWebsocketClose(WebSocket source, int code, String reason, boolean byTheGuest) {
            drop();
        }

        @Override
        public void onWebsocketError(WebSocket source, Exception error) {}

        @Override
        public void onWebsocketMessage(WebSocket source, ByteBuffer binary) {}

        @Override
        public void onWebsocketOpen(WebSocket source, Handshakedata handshake) {}

        @Override
        public void onWebsocketCloseInitiated(WebSocket source, int code, String reason) {}

        @Override
        public InetSocketAddress getLocalSocketAddress(WebSocket source) {
            return (InetSocketAddress) socket.getLocalSocketAddress();
        }

        @Override
        public InetSocketAddress getRemoteSocketAddress(WebSocket source) {
            return (InetSocketAddress) socket.getRemoteSocketAddress();
        }
    }
}
