package snakefx.net;

import java.net.DatagramSocket;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Lists this computer's addresses. Reading them contacts nobody. */
public final class LocalAddresses {
    /** An address that is reserved for examples, so that only the default route leads to it. */
    private static final InetSocketAddress BEYOND_ANY_NETWORK = new InetSocketAddress("203.0.113.1", 9);

    private LocalAddresses() {}

    /**
     * Returns the IPv4 addresses that a game can be opened on. The first is the default: one of a private network, by
     * choice that of the default route, or else the loopback address. Any others come after that, so that only the
     * player's choice opens a game on one.
     */
    public static List<InetAddress> list() {
        try {
            var addresses = new ArrayList<InetAddress>();
            for (NetworkInterface each : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (each.isUp()) {
                    addresses.addAll(Collections.list(each.getInetAddresses()));
                }
            }
            // Linux lists the interfaces that were added last first, such as those of containers.
            Collections.reverse(addresses);
            return inOrder(addresses, defaultRoute());
        } catch (SocketException e) {
            return inOrder(List.of(), Optional.empty());
        }
    }

    static List<InetAddress> inOrder(List<InetAddress> addresses, Optional<InetAddress> defaultRoute) {
        return Stream.concat(
                        addresses.stream().filter(Inet4Address.class::isInstance),
                        Stream.of(InetAddress.getLoopbackAddress()))
                .distinct()
                .sorted(Comparator.comparing((InetAddress it) -> !it.isSiteLocalAddress())
                        .thenComparing(it -> !it.isLoopbackAddress())
                        .thenComparing(it -> !defaultRoute.equals(Optional.of(it))))
                .toList();
    }

    /** Asks the system which address it would send from. Connecting a datagram socket sends nothing. */
    private static Optional<InetAddress> defaultRoute() {
        try (var socket = new DatagramSocket()) {
            socket.connect(BEYOND_ANY_NETWORK);
            return Optional.of(socket.getLocalAddress());
        } catch (SocketException noRoute) {
            return Optional.empty();
        }
    }
}
