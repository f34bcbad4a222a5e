package snakefx.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.look.Skin;
import snakefx.content.match.MatchKind;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.SnakeView;
import snakefx.replay.Playback;
import snakefx.session.MatchSession;

/** What a host makes of its guests in a match. A feast on a wrapping board lasts, whatever they press. */
class HostTest {
    private final SimulatedNetwork network =
            new SimulatedNetwork(SimulatedNetwork.lineup(Setup.of(Mode.WRAP), 2).withKind(MatchKind.FEAST));
    private final Guest ada = network.join("Ada");
    private final Guest bo = network.join("Bo");
    private final SimulatedLink adasLink = network.links.get(0);
    private final MatchSession match = network.start();

    @Test
    void aTurnIsTakenAtItsStepAndOnItsOwnSeatOnly() {
        List<Direction> before = headings();
        sendTurn(1, 3, before.get(0).clockwise());

        passTo(2);
        assertThat(headings()).isEqualTo(before);
        passTo(3);
        assertThat(headings()).containsExactly(before.get(0).clockwise(), before.get(1));
    }

    @Test
    void aLateTurnIsTakenAtTheNextStep() {
        Direction way = headings().get(0).clockwise();
        passTo(3);

        sendTurn(1, 1, way);
        passTo(4);

        assertThat(headings().get(0)).isEqualTo(way);
    }

    @ParameterizedTest
    @CsvSource({"1, 50, 1", "1, 51, 0", "0, 1, 0", "2, 1, 0"})
    void aTurnForAnotherRoundOrMoreThan50StepsAheadIsDropped(int round, int step, int idHeard) {
        sendTurn(round, step, Direction.UP);

        passTo(60);

        assertThat(adasLink.hostEnd.sent)
                .filteredOn(text -> text.contains("\"step\":60,"))
                .singleElement()
                .asString()
                .contains("\"heard\":" + idHeard);
    }

    @Test
    void aGuestThatAnswersNoPingForTenSecondsIsCutOffAndThePaceStays() {
        passTo(1);
        adasLink.answersPings = false;

        network.pass(9000);
        assertThat(match.isAway(0)).isFalse();
        network.pass(2100);

        assertThat(match.isAway(0)).isTrue();
        assertThat(bo.match().orElseThrow().isAway(0)).isTrue();
        assertThat(match.game().steps()).isEqualTo(1 + 11_100 / match.game().stepMillis());
    }

    @Test
    void aBotPlaysForAGuestThatIsKilledUntilItComesBack() {
        network.guests.remove(ada);
        ada.close();
        network.passUntil(() -> match.round() == 2 && match.game().steps() == 5);
        assertThat(match.match().wins(0)).isEqualTo(1);

        assertThat(network.join("Ada").seat()).contains(0);
        network.frame();

        assertThat(match.isAway(0)).isFalse();
        network.assertAllEndAlike(match);
    }

    @Test
    void aTokenTakesItsSeatBackAndClosesTheOldConnection() {
        passTo(5);
        assertThat(network.join("Ada").seat()).isEmpty();

        Guest again = network.join(
                "Another name",
                SimulatedNetwork.INVITATION.secret(),
                ada.token().orElseThrow());

        assertThat(again.seat()).contains(0);
        assertThat(adasLink.hostEnd.isClosed()).isTrue();
    }

    @Test
    void guestsAreToldWithinFiveSecondsThatTheHostIsGoneAndKeepWhatWasPlayed() {
        passTo(20);

        network.links.forEach(link -> link.stall(60_000));
        network.pass(4900);

        assertThat(ada.failure().orElseThrow().key()).isEqualTo("net.host-gone");
        Playback kept =
                Playback.toEnd(ada.match().orElseThrow().played().rounds().get(0));
        assertThat(kept.differences()).isEmpty();
        assertThat(kept.recording().game().steps()).isEqualTo(20);
    }

    @Test
    void aRematchNeedsNoNewInvitation() {
        network.assertAllEndAlike(match);

        network.assertAllEndAlike(network.startWithBots());
    }

    /** The second guest goes on as if nothing had happened, whatever the first sends. */
    @Test
    void damagedMessagesEndInNothingButAClosedConnection() {
        var random = new Random(1);
        ada.match().orElseThrow().steer(0, Direction.UP, network.now());
        ada.wear(Skin.BLUEBELL);
        List<String> genuine = adasLink.guestEnd.sent.stream().distinct().toList();
        network.guests.remove(ada);
        passTo(1);
        long start = network.now();
        SimulatedLink link = adasLink;

        for (int i = 0; i < 3000; i++) {
            if (link.hostEnd.isClosed()) {
                link = network.connect("10.0.2." + i);
                link.guestEnd.send(random.nextBoolean() ? genuine.get(0) : Damage.of(genuine.get(0), random));
            }
            link.guestEnd.send(Damage.of(genuine.get(random.nextInt(genuine.size())), random));
            network.frame();
        }

        assertThat(network.links).hasSizeGreaterThan(100);
        assertThat(bo.failure()).isEmpty();
        assertThat((long) match.game().steps())
                .isEqualTo(1
                        + TimeUnit.NANOSECONDS.toMillis(network.now() - start)
                                / match.game().stepMillis());
    }

    private void sendTurn(int round, int step, Direction way) {
        adasLink.guestEnd.send("{\"type\":\"turn\",\"round\":" + round + ",\"step\":" + step + ",\"way\":\""
                + way.letter() + "\",\"seat\":1,\"id\":1}");
    }

    private void passTo(int step) {
        network.passUntil(() -> match.game().steps() == step);
    }

    private List<Direction> headings() {
        return match.game().snakes().stream().map(SnakeView::heading).toList();
    }
}
