package snakefx.net.socket;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.java_websocket.WebSocketImpl;
import org.java_websocket.enums.ReadyState;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.framing.CloseFrame;

/** The host's end of a WebSocket. The library's threads fill it, and the host's thread reads it. */
final class AcceptedConnection implements Connection.Accepted {
    private static final int MOST_MESSAGES_A_SECOND = 100;
    private static final int MOST_HANDSHAKE_BYTES = 16 << 10;

    /** A guest that lets this many messages pile up has stopped reading. */
    private static final int MOST_UNSENT = 1000;

    private final WebSocketImpl socket;
    private final SocketChannel channel;
    private final String address;
    private final Queue<String> inbox = new ConcurrentLinkedQueue<>();
    private final RateLimit messages = new RateLimit(MOST_MESSAGES_A_SECOND, Duration.ofSeconds(1));
    private final AtomicBoolean isClosing = new AtomicBoolean();
    private final AtomicBoolean hasPong = new AtomicBoolean();

    AcceptedConnection(WebSocketImpl socket, SocketChannel channel) {
        this.socket = socket;
        this.channel = channel;
        address = channel.socket().getInetAddress().getHostAddress();
    }

    void arrived(String message, long now) {
        if (messages.allows(now)) {
            inbox.add(message);
        } else {
            close();
        }
    }

    void answered() {
        hasPong.set(true);
    }

    /** Returns the channel for the library, which would read a handshake of any length. */
    ByteChannel limitedChannel() {
        return new ByteChannel() {
            private long handshakeBytes;

            @Override
            public int read(ByteBuffer into) throws IOException {
                int count = channel.read(into);
                handshakeBytes += socket.getReadyState() == ReadyState.NOT_YET_CONNECTED ? count : 0;
                if (handshakeBytes > MOST_HANDSHAKE_BYTES) {
                    throw new IOException("the handshake is too long");
                }
                return count;
            }

            @Override
            public int write(ByteBuffer from) throws IOException {
                return channel.write(from);
            }

            @Override
            public boolean isOpen() {
                return channel.isOpen();
            }

            @Override
            public void close() throws IOException {
                channel.close();
            }
        };
    }

    @Override
    public String address() {
        return address;
    }

    @Override
    public void send(String message) {
        ifOpen(() -> socket.send(message));
    }

    @Override
    public Optional<String> receive() {
        return Optional.ofNullable(inbox.poll());
    }

    @Override
    public void ping() {
        ifOpen(socket::sendPing);
    }

    @Override
    public boolean takePong() {
        return hasPong.getAndSet(false);
    }

    @Override
    public boolean isClosed() {
        return socket.isClosing() || socket.isClosed();
    }

    /** A guest that reads nothing would keep the socket for ever, so it gets one second. */
    @Override
    public void close() {
        if (socket.getReadyState() == ReadyState.NOT_YET_CONNECTED) {
            drop();
        } else if (!isClosing.getAndSet(true)) {
            socket.close();
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS, Runnable::run)
                    .execute(this::drop);
        }
    }

    private void drop() {
        socket.closeConnection(CloseFrame.ABNORMAL_CLOSE, "");
        try {
            // The library does not know the channel yet if the connection has only just been accepted.
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void ifOpen(Runnable sending) {
        try {
            sending.run();
            if (socket.outQueue.size() > MOST_UNSENT) {
                drop();
            }
        } catch (WebsocketNotConnectedException e) {
            close();
        }
    }
}
