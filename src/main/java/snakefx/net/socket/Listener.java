package snakefx.net.socket;

import java.util.Optional;

/** Gives a host the connections that others open to it. */
public interface Listener {
    /** Returns a connection that has been opened since the last call, without waiting for one. */
    Optional<Connection.Accepted> accept();

    /** Stops listening, and closes every connection. */
    void close();
}
