package snakefx.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.look.Skin;
import snakefx.content.match.Player;
import snakefx.content.twist.Twists;
import snakefx.player.Lineup;
import snakefx.text.Words;

/** What a guest makes of a host that is wrong. The messages are those of a real match, changed. */
class GuestTest {
    private static final List<String> GENUINE = recordAMatch();

    private long nanos;

    @Test
    void theGenuineMessagesPlayAWholeMatch() {
        Guest guest = follow(GENUINE);

        assertThat(guest.failure()).isEmpty();
        assertThat(guest.match().orElseThrow().match().isOver()).isTrue();
    }

    @Test
    void unknownTypesAndFieldsAreIgnored() {
        Guest guest = follow(GENUINE.stream()
                .flatMap(text -> Stream.of("{\"type\":\"chat\"}", "{\"new\":[1]," + text.substring(1)))
                .toList());

        assertThat(guest.failure()).isEmpty();
        assertThat(guest.match().orElseThrow().played())
                .isEqualTo(follow(GENUINE).match().orElseThrow().played());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ("step":3,.*"digest":")[^"]* | $1x          | its game went otherwise than this copy's
            "step":3,                    | "step":4,    | a message came out of turn
            "seat":0                     | "seat":3     | the round has no seat for this guest
            "helmet"                     | "jetpack"    | This version of Snake lacks “jetpack”
            "rulesVersion":\\d           | "rulesVersion":9 | This version of Snake lacks “rules 9”
            ^.*"type":"round".*$         | <html>       | a message is not JSON
            """)
    void aWrongMessageEndsTheGameWithItsCause(String pattern, String replacement, String cause) {
        Guest guest = follow(GENUINE.stream()
                .map(text -> text.replaceFirst(pattern, replacement))
                .toList());

        assertThat(Words.ENGLISH.format(guest.failure().orElseThrow())).contains(cause);
    }

    @Property(seed = "1", tries = 1500)
    void aDamagedMessageEndsInNothingButAClosedConnection(@ForAll long seed) {
        var random = new Random(seed);
        var messages = new ArrayList<>(GENUINE.subList(0, 30));
        int place = random.nextInt(random.nextBoolean() ? 6 : messages.size());
        messages.set(place, Damage.of(messages.get(place), random));

        Guest guest = follow(messages);

        guest.failure()
                .ifPresent(failure -> assertThat(Words.ENGLISH.format(failure)).hasSizeBetween(10, 300));
        guest.lineup().ifPresent(lineup -> assertThat(lineup.seats()).hasSize(Lineup.SEATS));
        guest.match().ifPresent(match -> assertThat(match.progress()).isBetween(0.0, 1.0));
    }

    private Guest follow(List<String> messages) {
        var link = new SimulatedLink("host", () -> nanos, () -> 0);
        var guest = new Guest(link.guestEnd, "", new Player("", Skin.BLUEBELL, Rival.FRIEND), "", () -> nanos);
        for (String message : messages) {
            link.hostEnd.send(message);
            nanos += TimeUnit.MILLISECONDS.toNanos(150);
            guest.advance();
            assertThat(link.guestEnd.isClosed()).isEqualTo(guest.failure().isPresent());
        }
        return guest;
    }

    private static List<String> recordAMatch() {
        Setup options = Setup.of(Mode.POCKET).withTwists(Set.of(Twists.byId("helmet")));
        var network = new SimulatedNetwork(SimulatedNetwork.lineup(options, 2).withBot(1, Rival.EASY));
        network.join("Ada");
        network.assertAllEndAlike(network.startWithBots());
        return network.links.get(0).hostEnd.sent;
    }
}
