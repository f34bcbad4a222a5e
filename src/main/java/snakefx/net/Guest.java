package snakefx.net;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import snakefx.common.Ids;
import snakefx.common.Message;
import snakefx.common.Names;
import snakefx.common.Refusal;
import snakefx.common.RefusalException;
import snakefx.common.UnknownIdException;
import snakefx.content.look.Skin;
import snakefx.content.match.Player;
import snakefx.net.socket.Connection;
import snakefx.player.Lineup;
import snakefx.storage.format.Fields;
import snakefx.storage.format.LineupJson;

/** A guest of another computer's game, in its lobby and its matches. One thread calls all its methods. */
public final class Guest {
    private static final long CLOCK_INTERVAL = TimeUnit.MILLISECONDS.toNanos(250);
    private static final long LONGEST_SILENCE = TimeUnit.SECONDS.toNanos(4);

    /** No flood of messages may keep the caller from its own work. */
    private static final int MOST_MESSAGES_AT_ONCE = 200;

    private final Connection connection;
    private final LongSupplier nanos;
    private final HostClock clock;
    private final LevelMemory level = new LevelMemory();
    private Optional<HostMessage.Welcome> welcome = Optional.empty();
    private Optional<Lineup> lineup = Optional.empty();
    private Optional<GuestMatch> match = Optional.empty();
    private Optional<Message> failure = Optional.empty();
    private long lastHeard;
    private long lastAsked;

    Guest(Connection connection, String secret, Player player, String token, LongSupplier nanos) {
        this.connection = connection;
        this.nanos = nanos;
        lastHeard = nanos.getAsLong();
        lastAsked = lastHeard - CLOCK_INTERVAL;
        clock = new HostClock(lastHeard);
        send(new GuestMessage.Hello(
                GuestMessage.PROTOCOL, secret, player.name(), player.skin().id(), false, token));
    }

    /** Begins to join a game. The token is that of an earlier seat in it, or else empty. */
    public static Guest join(Invitation invitation, Player player, String token, LongSupplier nanos) {
        return new Guest(invitation.connect(nanos), invitation.secret(), player, token, nanos);
    }

    /** Returns this guest's seat, once it has one. */
    public Optional<Integer> seat() {
        return welcome.map(HostMessage.Welcome::seat);
    }

    /** Returns the token that takes the seat back after a lost connection. */
    public Optional<String> token() {
        return welcome.map(HostMessage.Welcome::token);
    }

    public Optional<Lineup> lineup() {
        return lineup;
    }

    /** Returns the latest match, which may be over. */
    public Optional<GuestMatch> match() {
        return match;
    }

    /** Returns why the guest is out of the game, if it is. */
    public Optional<Message> failure() {
        return failure;
    }

    public void wear(Skin skin) {
        send(new GuestMessage.Wear(skin.id()));
    }

    /** Reads what has arrived, and takes the steps that are due. */
    public void advance() {
        long now = nanos.getAsLong();
        if (failure.isEmpty()) {
            read(now);
        }
        if (welcome.isPresent() && failure.isEmpty() && now - lastAsked >= CLOCK_INTERVAL) {
            lastAsked = now;
            send(clock.question(now));
        }
        match.ifPresent(it -> it.advance(now));
    }

    public void close() {
        connection.close();
    }

    private void read(long now) {
        boolean wasClosed = connection.isClosed();
        try {
            for (int count = 0; count < MOST_MESSAGES_AT_ONCE && failure.isEmpty(); count++) {
                Optional<String> text = connection.receive();
                if (text.isEmpty()) {
                    if (connection.metAnotherKey()) {
                        fail("net.wrong-key", connection.address());
                    } else if (wasClosed || now - lastHeard >= LONGEST_SILENCE) {
                        fail(welcome.isPresent() ? "net.host-gone" : "net.nobody", connection.address());
                    }
                    return;
                }
                HostMessage.read(text.get(), level).ifPresent(message -> handle(message, now));
            }
        } catch (UnknownIdException e) {
            fail("net.unknown", Names.shortened(e.id()));
        } catch (IllegalArgumentException e) {
            fail("net.nonsense", Refusal.behind(e));
        }
    }

    private void handle(HostMessage message, long now) {
        lastHeard = now;
        if (message instanceof HostMessage.Welcome given) {
            welcome = Optional.of(given);
        } else if (message instanceof HostMessage.Refused refused) {
            fail(
                    Ids.find(List.of(Rejection.values()), refused.code())
                            .map(known -> "net.refused." + known.id())
                            .orElse("net.refused"),
                    Names.cut(refused.reason(), 200));
        } else if (message instanceof HostMessage.Lobby lobby) {
            lineup = Optional.of(LineupJson.read(new Fields(Json.of(lobby)), level::options));
        } else if (message instanceof HostMessage.Clock answer) {
            clock.answer(answer);
        } else if (message instanceof HostMessage.Round round && round.round() == 1) {
            int seat = seat().orElseThrow(() -> new RefusalException("net.order"));
            match = Optional.of(new GuestMatch(
                    seat,
                    round.soFar(),
                    clock,
                    this::send,
                    match.map(GuestMatch::lastTurnId).orElse(0),
                    now));
        } else if (message instanceof HostMessage.Round round) {
            running().nextRound(round);
        } else if (message instanceof HostMessage.Step step) {
            running().confirm(step);
        } else {
            running().end();
        }
    }

    private GuestMatch running() {
        return match.filter(it -> !it.isEnded()).orElseThrow(() -> new RefusalException("net.order"));
    }

    private void send(GuestMessage message) {
        connection.send(Json.of(message).toString());
    }

    private void fail(String key, Object argument) {
        failure = Optional.of(Message.of(key, argument));
        connection.close();
    }
}
