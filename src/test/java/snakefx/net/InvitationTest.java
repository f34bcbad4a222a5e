package snakefx.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.net.socket.Endpoint;

class InvitationTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "192.168.1.20:47474/K7QM-2X9D-7HPC-W3ZA-M5RT",
                " 192.168.1.20:47474/k7qm2x9d7hpcw3zam5rt\r\n",
                "192.168.1.20:47474/ K7QM-2X9D-7HPC-W3ZA-M5RT",
                "Join me at ws://192.168.1.20:47474/K7QM-2X9D-7HPC-W3ZA-M5RT!"
            })
    void anInvitationIsFoundAsPeopleSendIt(String text) {
        assertThat(Invitation.find(text))
                .map(Invitation::toString)
                .contains("192.168.1.20:47474/K7QM-2X9D-7HPC-W3ZA-M5RT");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "192.168.1.20:47474",
                "192.168.1.20/K7QM-2X9D",
                "127.0.0.1:0/K7QM-2X9D",
                "127.0.0.1:65536/K7QM-2X9D",
                "127.0.0.1:47474/K7QM-2X9",
                "192.168.1.20:47474/K7QM-2X9D",
                "127.0.0.1.example:47474/K7QM-2X9D",
                "192.168.1.20:47474/K7QM-2X9D-7HPC-W3ZA",
                "127.0.0.1:47474/K7QM-2X9DD",
                "[:::]:1/K7QM-2X9D"
            })
    void anythingLessIsNone(String text) {
        assertThat(Invitation.find(text)).isEmpty();
    }

    @Test
    void eachInvitationHasItsOwnSecretAndReadsBack() throws UnknownHostException {
        Invitation first = Invitation.create(new Endpoint(InetAddress.getByName("::1"), Optional.empty()), 5);

        assertThat(Invitation.find(first.toString())).contains(first);
        assertThat(Invitation.create(new Endpoint(InetAddress.getByName("::1"), Optional.empty()), 5)
                        .secret())
                .isNotEqualTo(first.secret());
    }

    @Test
    void theDefaultAddressIsPrivateAndNeverPublic() throws UnknownHostException {
        InetAddress open = InetAddress.getByName("203.0.113.5");
        InetAddress home = InetAddress.getByName("192.168.1.20");
        InetAddress own = InetAddress.getLoopbackAddress();

        assertThat(LocalAddresses.inOrder(List.of(open, own, home), Optional.of(open)))
                .containsExactly(home, own, open);
        assertThat(LocalAddresses.inOrder(List.of(open), Optional.empty())).containsExactly(own, open);
    }

    @Test
    void theDefaultRouteComesBeforeAVirtualAdapter() throws UnknownHostException {
        InetAddress virtual = InetAddress.getByName("172.20.0.1");
        InetAddress home = InetAddress.getByName("192.168.1.20");

        assertThat(LocalAddresses.inOrder(List.of(virtual, home), Optional.of(home)))
                .startsWith(home, virtual);
    }
}
