package snakefx.net.socket;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ServerSocket;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/** Listens for WebSockets on one address. A connection counts from its first packet, before any handshake. */
public final class SocketListener implements Listener {
    /** The connections that may arrive before the host next looks. Any more are closed at once. */
    private static final int MOST_ARRIVALS = 64;

    private static final long PAUSE_AFTER_FAILURE = TimeUnit.MILLISECONDS.toNanos(100);

    private final ServerSocket server;
    private final Thread acceptor;
    private final BlockingQueue<Connection.Accepted> arrivals = new LinkedBlockingQueue<>(MOST_ARRIVALS);

    /**
     * Starts to listen. Port 0 takes any free port.
     *
     * @throws IOException if the port is in use, or the address is not this computer's
     */
    public SocketListener(Endpoint endpoint, int port, LongSupplier nanos) throws IOException {
        server = new ServerSocket(port, 0, endpoint.address());
        acceptor = AcceptedConnection.startThread(() -> acceptAll(endpoint, nanos));
    }

    public int port() {
        return server.getLocalPort();
    }

    @Override
    public Optional<Connection.Accepted> accept() {
        return Optional.ofNullable(arrivals.poll());
    }

    @Override
    public void close() {
        try {
            server.close();
            // The port is free only once that thread has stopped waiting on it.
            acceptor.join();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        arrivals.forEach(Connection::close);
    }

    private void acceptAll(Endpoint endpoint, LongSupplier nanos) {
        while (!server.isClosed()) {
            try {
                var connection = new AcceptedConnection(server.accept(), endpoint, nanos);
                if (!arrivals.offer(connection)) {
                    connection.close();
                }
            } catch (IOException e) {
                // The listener has been closed, or the system has no socket to spare just now.
                LockSupport.parkNanos(server.isClosed() ? 0 : PAUSE_AFTER_FAILURE);
            }
        }
    }
}
