package snakefx.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snakefx.common.Names;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.level.LevelReader;
import snakefx.content.look.Skin;
import snakefx.content.match.MatchKind;
import snakefx.content.twist.Twists;
import snakefx.engine.grid.DashKey;
import snakefx.player.Lineup;
import snakefx.session.MatchSession;
import snakefx.text.Words;

/** What one guest can and cannot do to another. */
class GuestsTogetherTest {
    @ParameterizedTest
    @ValueSource(strings = {"Kim", ""})
    void twoGuestsOfOneNameNeverSwapSeats(String name) {
        var network = new SimulatedNetwork(SimulatedNetwork.lineup(Setup.of(Mode.WRAP), 3));
        Guest first = network.join(name);
        Guest second = network.join(name);
        MatchSession match = network.start();
        first.close();
        second.close();
        network.pass(100);

        assertThat(Words.ENGLISH.phrases().snake(match.setup(), 1)).isEqualTo(name.isEmpty() ? "Player 2" : "Kim 2");
        assertThat(network.join(name).seat()).isEmpty();
        assertThat(network.join(
                                name,
                                SimulatedNetwork.INVITATION.secret(),
                                second.token().orElseThrow())
                        .seat())
                .contains(1);
    }

    @Test
    void aLargeLevelIsSentOnceWhateverAGuestAsksFor() {
        String grid = (".".repeat(20) + "#".repeat(100) + "\n").repeat(20) + ("#".repeat(120) + "\n").repeat(80);
        var network =
                new SimulatedNetwork(SimulatedNetwork.lineup(Setup.of(Mode.CLASSIC, LevelReader.parse(grid, "wide")), 2)
                        .withKind(MatchKind.TRAILS));
        Guest quiet = network.join("Ada");
        Guest restless = network.join("Bo");
        Setup options = quiet.lineup().orElseThrow().options();
        List<String> toTheQuietOne = network.links.get(0).hostEnd.sent;

        for (int frame = 0; frame < 60; frame++) {
            restless.wear(Skin.FREE.get(1 + frame % 3));
            network.frame();
        }
        network.pass(200);

        assertThat(toTheQuietOne).filteredOn(text -> text.contains("\"lobby\"")).hasSizeBetween(5, 13);
        assertThat(quiet.lineup().orElseThrow().options()).isSameAs(options);
        assertThat(quiet.lineup().orElseThrow().taken().get(1).player().skin()).isEqualTo(Skin.FREE.get(3));
        network.assertAllEndAlike(network.start());
        assertThat(toTheQuietOne)
                .filteredOn(text -> text.length() > grid.length())
                .hasSize(1);
    }

    @Test
    void oneAddressMayConnect20TimesInTenSeconds() {
        var network = new SimulatedNetwork(Lineup.EMPTY);
        String token = network.join("Ada").token().orElseThrow();
        Supplier<Guest> again = () -> network.join("Ada", SimulatedNetwork.INVITATION.secret(), token);

        assertThat(Stream.generate(again).limit(25).filter(guest -> guest.seat().isPresent()))
                .hasSize(19);
        network.pass(10_000);
        assertThat(again.get().seat()).contains(0);
    }

    @Test
    void aNameCannotPileAccentsOverTheOthers() {
        assertThat(Names.cleaned("e" + "\u0301".repeat(1000))).hasSize(5);
    }

    @Test
    void aGuestsDashReachesTheHostAndTheOtherGuests() {
        var network = new SimulatedNetwork(
                        SimulatedNetwork.lineup(Setup.of(Mode.CLASSIC).withTwists(Twists.parse("dash coil shed")), 1))
                .withDelay(80, 20);
        Guest dashing = network.join("Ada");
        network.join("Bo");
        MatchSession match = network.start();

        dashing.match().orElseThrow().steer(0, DashKey.PRESSED, network.now());
        network.guests.forEach(guest -> guest.match().orElseThrow().letBotPlay(Rival.MEDIUM));
        network.assertAllEndAlike(match);

        assertThat(network.links.get(0).guestEnd.sent)
                .contains("{\"type\":\"dash\",\"round\":1,\"step\":1,\"down\":true,\"id\":1}");
        assertThat(match.match().rounds().get(0).turns())
                .allMatch(turns -> turns.text().contains("["));
    }

    @Test
    void aGuestThatComesBackInTheSecondRoundOfACupGetsBothRounds() {
        var network = new SimulatedNetwork(
                SimulatedNetwork.lineup(Setup.of(Mode.CLASSIC).withSpeed(9), 2)
                        .withKind(MatchKind.CUP)
                        .withBot(1, Rival.EASY));
        Guest first = network.join("Ada");
        MatchSession match = network.startWithBots();
        network.passUntil(() -> match.round() == 2 && match.game().steps() == 5);
        first.close();
        network.guests.clear();
        network.join("Ada", SimulatedNetwork.INVITATION.secret(), first.token().orElseThrow());

        network.assertAllEndAlike(match);
        assertThat(match.match().rounds())
                .extracting(round -> round.setup().level())
                .hasSize(2)
                .doesNotHaveDuplicates();
    }
}
