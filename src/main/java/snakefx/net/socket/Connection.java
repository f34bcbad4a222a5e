package snakefx.net.socket;

import java.util.Optional;

/** One end of a connection that carries text messages. No method waits. */
public interface Connection {
    /** Returns the address of the other end. */
    String address();

    /** Sends a message, unless the connection is closed. */
    void send(String message);

    /** Returns the oldest message that has arrived and not been returned yet. */
    Optional<String> receive();

    boolean isClosed();

    /** Returns whether the connection was closed because the other end showed a key that was not the expected one. */
    default boolean metAnotherKey() {
        return false;
    }

    void close();

    /** The host's end of a connection. It sends what it was given before it closes. */
    interface Accepted extends Connection {
        /** Closes the connection of a guest that has broken a rule, and tells it which. */
        void cutOff(String reason);

        void ping();

        /** Returns whether a ping has been answered since the last call. */
        boolean takePong();
    }
}
