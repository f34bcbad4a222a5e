package snakefx.net.socket;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Optional;

/** An address of this computer that is ready to be listened on. Any but a loopback address has a key for TLS. */
public record Endpoint(InetAddress address, Optional<HostKey> key) {
    /** A system property with which tests get TLS on a loopback address too. */
    public static final String ALWAYS_TLS = "snakefx.alwaysTls";

    /** Makes the address's key, which takes about a second. */
    public static Endpoint prepare(InetAddress address) throws IOException {
        boolean isPlain = address.isLoopbackAddress() && !Boolean.getBoolean(ALWAYS_TLS);
        return new Endpoint(address, isPlain ? Optional.empty() : Optional.of(HostKey.create()));
    }

    /** Returns the socket through which an accepted one is to be read and written. */
    Socket secure(Socket accepted) throws IOException {
        return key.isPresent() ? key.get().secure(accepted) : accepted;
    }
}
