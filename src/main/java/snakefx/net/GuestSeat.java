package snakefx.net;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import snakefx.content.look.Skin;
import snakefx.net.socket.Connection;
import snakefx.net.socket.RateLimit;
import snakefx.session.MatchSession;

/** A guest as its host sees it. The seat outlasts a connection, so that a guest can come back to it. */
final class GuestSeat {
    private static final long PING_INTERVAL = TimeUnit.SECONDS.toNanos(1);
    private static final long LONGEST_SILENCE = TimeUnit.SECONDS.toNanos(10);
    private static final int MOST_STEPS_AHEAD = 50;

    private final String token = UUID.randomUUID().toString();
    private final List<GuestMessage.Press> turns = new ArrayList<>();
    private final RateLimit changesOfSkin = new RateLimit(1, Duration.ofMillis(100));
    private final String askedName;
    private int seat;
    private LevelMemory level = new LevelMemory();
    private Optional<Skin> wantedSkin = Optional.empty();
    private Connection.Accepted connection;
    private boolean wantsBoards;
    private int heard;
    private long lastPing;
    private long lastPong;

    GuestSeat(int seat, Connection.Accepted connection, GuestMessage.Hello hello, long now) {
        this.seat = seat;
        askedName = hello.name();
        attach(connection, hello.boards(), now);
    }

    int seat() {
        return seat;
    }

    String token() {
        return token;
    }

    /** Returns the name in the guest's hello, to which the lobby may have added a number. */
    String askedName() {
        return askedName;
    }

    Connection connection() {
        return connection;
    }

    boolean wantsBoards() {
        return wantsBoards;
    }

    /** Returns the id of the last turn that has been used. */
    int heard() {
        return heard;
    }

    /** Gives the seat to a new connection, and closes the old one. */
    void takeBack(Connection.Accepted newConnection, boolean withBoards, long now) {
        connection.cutOff("another connection has taken this seat");
        attach(newConnection, withBoards, now);
    }

    void moveTo(int newSeat) {
        if (newSeat != seat) {
            seat = newSeat;
            welcome();
        }
    }

    void send(HostMessage message) {
        connection.send(level.shorten(Json.of(message)).toString());
    }

    void wantSkin(Skin skin) {
        wantedSkin = Optional.of(skin);
    }

    /** Returns the skin that was last asked for, at most ten times a second, since everybody is told of each change. */
    Optional<Skin> takeWantedSkin(long now) {
        Optional<Skin> due = wantedSkin.filter(any -> changesOfSkin.take(now));
        due.ifPresent(any -> wantedSkin = Optional.empty());
        return due;
    }

    /** Returns the messages that have arrived. A guest that sends nonsense, or answers no ping, is cut off. */
    List<GuestMessage> receive(long now) {
        var messages = new ArrayList<GuestMessage>();
        try {
            Stream.generate(connection::receive)
                    .takeWhile(Optional::isPresent)
                    .forEach(text -> text.flatMap(GuestMessage::read).ifPresent(messages::add));
        } catch (IllegalArgumentException nonsense) {
            connection.cutOff(String.valueOf(nonsense.getMessage()));
        }
        lastPong = connection.takePong() ? now : lastPong;
        if (now - lastPing >= PING_INTERVAL) {
            lastPing = now;
            if (now - lastPong >= LONGEST_SILENCE) {
                connection.cutOff("no ping was answered in time");
            } else {
                connection.ping();
            }
        }
        return connection.isClosed() ? List.of() : messages;
    }

    /** Keeps a turn until its step is the next, unless that step is too far ahead. */
    void schedule(GuestMessage.Press turn, MatchSession match) {
        if (turn.step() <= match.game().steps() + MOST_STEPS_AHEAD) {
            turns.add(turn);
        }
    }

    /** Presses the keys that are meant for the next step or an earlier one, and drops those of other rounds. */
    void pressDueKeys(MatchSession match, long now) {
        turns.removeIf(turn -> {
            boolean isDue =
                    turn.round() == match.round() && turn.step() <= match.game().steps() + 1;
            if (isDue) {
                match.steer(seat, turn.key(), now);
                heard = turn.id();
            }
            return isDue || turn.round() != match.round();
        });
    }

    void dropTurns() {
        turns.clear();
    }

    private void attach(Connection.Accepted newConnection, boolean withBoards, long now) {
        connection = newConnection;
        level = new LevelMemory();
        wantsBoards = withBoards;
        heard = 0;
        lastPing = now;
        lastPong = now;
        dropTurns();
        welcome();
    }

    private void welcome() {
        send(new HostMessage.Welcome(seat, token));
    }
}
