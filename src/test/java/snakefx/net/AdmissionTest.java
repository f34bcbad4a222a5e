package snakefx.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.look.Skin;
import snakefx.engine.grid.Size;

class AdmissionTest {
    private static final String SECRET = SimulatedNetwork.INVITATION.secret();

    private final SimulatedNetwork network = new SimulatedNetwork(SimulatedNetwork.lineup(Setup.of(Mode.CLASSIC), 1));

    @Test
    void aConnectionLearnsNothingBeforeItsSecretIsRight() {
        Stream.of("Ada", "Bo").forEach(network::join);
        network.start();
        SimulatedLink stranger = network.connect("10.0.0.2");

        stranger.guestEnd.send("{\"type\":\"clock\",\"guest\":1}");
        network.pass(3000);
        assertThat(stranger.hostEnd.sent).isEmpty();

        stranger.guestEnd.send("{\"type\":\"hello\",\"protocol\":7,\"secret\":\"AAAA-AAAA\",\"boards\":true}");
        network.pass(100);
        assertThat(stranger.hostEnd.sent)
                .containsExactly("{\"type\":\"refused\",\"reason\":\"the secret is wrong\",\"code\":\"secret\"}");
        assertThat(stranger.hostEnd.isClosed()).isTrue();
    }

    @Test
    void aConnectionHasFiveSecondsToSayHello() {
        SimulatedLink silent = network.connect("10.0.0.2");

        network.pass(4950);
        assertThat(silent.hostEnd.isClosed()).isFalse();
        network.pass(100);
        assertThat(silent.hostEnd.isClosed()).isTrue();
    }

    @Test
    void fourMayWaitFromOneAddressAnd32InAll() {
        IntStream.range(0, 50).forEach(number -> network.connect("10.0.1." + number / 5));

        network.frame();

        assertThat(IntStream.range(0, 50)
                        .filter(number -> !network.links.get(number).hostEnd.isClosed()))
                .containsExactlyElementsOf(IntStream.range(0, 40)
                        .filter(number -> number % 5 != 4)
                        .boxed()
                        .toList());
    }

    @Test
    void tenWrongSecretsInAMinuteLockTheirAddressOutForAMinute() {
        IntStream.range(0, 9).forEach(any -> network.join("Eve", "AAAA-AAAA", ""));
        assertThat(network.join("Ada").seat()).contains(0);

        assertThat(failureOf(network.join("Eve", "AAAA-AAAA", ""))).isEqualTo("net.refused.secret");
        assertThat(answerTo("10.0.0.2", hello(SECRET, ""))).contains("welcome");
        network.pass(59_000);
        assertThat(failureOf(network.join("Bo"))).isEqualTo("net.refused.tries");
        network.pass(1000);
        assertThat(network.join("Bo").seat()).contains(2);
    }

    @Test
    void aSecretCountsInAnyCaseAndWithoutItsDash() {
        assertThat(network.join("Ada", "k7qm2x9d", "").seat()).contains(0);
    }

    @Test
    void aFullGameAndOneThatHasBegunSaySo() {
        Stream.of("Ada", "Bo", "Cy", "Di", "Flo", "Gil", "Hal", "Ida").forEach(network::join);
        assertThat(failureOf(network.join("Ed"))).isEqualTo("net.refused.full");

        network.start();
        assertThat(failureOf(network.join("Ed"))).isEqualTo("net.refused.started");
    }

    @Test
    void anotherProtocolIsRefused() {
        assertThat(answerTo("10.0.0.2", hello(SECRET, "").replace(":1", ":2"))).contains("the host speaks protocol 1");
    }

    @ParameterizedTest
    @CsvSource({"64, welcome", "65, boards are not sent above 64x64"})
    void boardsAreSentUpTo64By64(int width, String answer) {
        network.lobby.change(
                any -> SimulatedNetwork.lineup(Setup.of(Mode.CLASSIC).withSize(new Size(width, 20)), 1));

        assertThat(answerTo("10.0.0.2", hello(SECRET, ",\"boards\":true"))).contains(answer);
    }

    @Test
    void aNameIsCutAndLosesItsControlCharacters() {
        answerTo(
                "10.0.0.2",
                hello(SECRET, ",\"name\":\"<b>{0}\\u0007\\u001b[2J" + "x".repeat(50) + "\",\"future\":[1]"));

        assertThat(network.lobby.lineup().taken().get(0).player().name())
                .startsWith("<b>{0}")
                .hasSize(20)
                .doesNotContain("\u0007", "\u001b");
    }

    @Test
    void twoGuestsNeverLookAlikeAndOneThatLeavesFreesItsSeat() {
        Guest first = network.join("Ada");
        Guest second = network.join("Bo");
        second.wear(Skin.BLUEBELL);
        network.pass(100);
        assertThat(first.lineup().orElseThrow().taken())
                .extracting(seat -> seat.player().skin())
                .hasSize(2)
                .doesNotHaveDuplicates();

        first.close();
        network.pass(100);
        assertThat(second.lineup().orElseThrow().firstFreeSeat()).hasValue(0);
    }

    private String answerTo(String address, String message) {
        SimulatedLink link = network.connect(address);
        link.guestEnd.send(message);
        network.pass(100);
        return link.hostEnd.sent.get(0);
    }

    private static String hello(String secret, String more) {
        return "{\"type\":\"hello\",\"protocol\":1,\"secret\":\"" + secret + "\"" + more + "}";
    }

    private static String failureOf(Guest guest) {
        return guest.failure().orElseThrow().key();
    }
}
