package snakefx.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.look.Skin;
import snakefx.content.match.MatchKind;
import snakefx.content.match.Player;
import snakefx.net.socket.Connection;
import snakefx.net.socket.Listener;
import snakefx.player.Lineup;
import snakefx.session.MatchSession;

/** A host and its guests on simulated links, with a clock that the test steps a frame at a time. */
final class SimulatedNetwork implements Listener {
    static final Invitation INVITATION = new Invitation("127.0.0.1", 47_474, "K7QM-2X9D", Optional.empty());
    static final long FRAME_MILLIS = 16;

    final Lobby lobby;
    final Host host;
    final List<Guest> guests = new ArrayList<>();
    final List<SimulatedLink> links = new ArrayList<>();
    private final Queue<Connection.Accepted> arrivals = new ArrayDeque<>();
    private final Random random = new Random(1);
    private long roundTripMillis;
    private long jitterMillis;
    private long nanos;

    SimulatedNetwork(Lineup lineup) {
        lobby = new Lobby(lineup);
        host = new Host(this, INVITATION, lobby, this::now);
    }

    static Lineup lineup(Setup options, int roundsToWin) {
        return Lineup.EMPTY.withKind(MatchKind.LAST).withOptions(options.withSeed(1), roundsToWin);
    }

    /** Each message takes half the round trip, give or take half the jitter. */
    SimulatedNetwork withDelay(long roundTrip, long jitter) {
        roundTripMillis = roundTrip;
        jitterMillis = jitter;
        return this;
    }

    long now() {
        return nanos;
    }

    SimulatedLink connect(String address) {
        var link = new SimulatedLink(
                address,
                this::now,
                () -> Math.round(1e6 * (roundTripMillis / 2.0 + jitterMillis * (random.nextDouble() - 0.5))));
        links.add(link);
        arrivals.add(link.hostEnd);
        return link;
    }

    Guest join(String name) {
        return join(name, INVITATION.secret(), "");
    }

    Guest join(String name, String secret, String token) {
        var guest = new Guest(
                connect("10.0.0.1").guestEnd, secret, new Player(name, Skin.BLUEBELL, Rival.FRIEND), token, this::now);
        guests.add(guest);
        passUntil(() -> guest.seat().isPresent() || guest.failure().isPresent());
        return guest;
    }

    /** Starts the match, and lets an easy bot press each guest's keys. */
    MatchSession startWithBots() {
        MatchSession match = start();
        guests.forEach(guest -> guest.match().ifPresent(it -> it.letBotPlay(Rival.EASY)));
        return match;
    }

    MatchSession start() {
        MatchSession match = host.start();
        passUntil(() -> guests.stream()
                .allMatch(guest -> guest.failure().isPresent()
                        || guest.match().filter(it -> !it.isEnded()).isPresent()));
        return match;
    }

    /** The host's frames fall between those of the guests. */
    void frame() {
        nanos += TimeUnit.MILLISECONDS.toNanos(FRAME_MILLIS / 2);
        host.advance();
        nanos += TimeUnit.MILLISECONDS.toNanos(FRAME_MILLIS / 2);
        guests.forEach(Guest::advance);
    }

    void pass(long millis) {
        for (long passed = 0; passed < millis; passed += FRAME_MILLIS) {
            frame();
        }
    }

    void passUntil(BooleanSupplier isDone) {
        for (int frames = 0; !isDone.getAsBoolean(); frames++) {
            assertThat(frames).as("frames waited").isLessThan(200_000);
            frame();
        }
    }

    /** Plays to the end, and checks that each guest has the host's record. */
    void assertAllEndAlike(MatchSession match) {
        passUntil(() -> match.match().isOver());
        pass(3000);
        for (Guest guest : guests) {
            assertThat(guest.failure()).isEmpty();
            assertThat(guest.match().orElseThrow().isEnded()).isTrue();
            assertThat(guest.match().orElseThrow().played()).isEqualTo(match.match());
        }
    }

    @Override
    public Optional<Connection.Accepted> accept() {
        return Optional.ofNullable(arrivals.poll());
    }

    @Override
    public void close() {
        links.forEach(link -> link.hostEnd.close());
    }
}
