package snakefx.net;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Lists this computer's addresses. Reading them contacts nobody. */
public final class LocalAddresses {
    private LocalAddresses() {}

    /**
     * Returns the IPv4 addresses that a game can be opened on. The first is the default: one of a private network, or
     * else the loopback address. Any others come after that, so that only the player's choice opens a game on one.
     */
    public static List<InetAddress> list() {
        try {
            var addresses = new ArrayList<InetAddress>();
            for (NetworkInterface each : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                if (each.isUp()) {
                    addresses.addAll(Collections.list(each.getInetAddresses()));
                }
            }
            // The JDK lists the interfaces that were added last first, such as those of containers.
            Collections.reverse(addresses);
            return inOrder(addresses);
        } catch (SocketException e) {
            return inOrder(List.of());
        }
    }

    static List<InetAddress> inOrder(List<InetAddress> addresses) {
        return Stream.concat(
                        addresses.stream().filter(Inet4Address.class::isInstance),
                        Stream.of(InetAddress.getLoopbackAddress()))
                .distinct()
                .sorted(Comparator.comparing((InetAddress it) -> !it.isSiteLocalAddress())
                        .thenComparing(it -> !it.isLoopbackAddress()))
                .toList();
    }
}
