package snakefx.net;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.common.Ids;
import snakefx.common.Names;
import snakefx.content.goal.Rival;
import snakefx.content.look.Skin;
import snakefx.content.match.Player;
import snakefx.engine.grid.Input;
import snakefx.engine.grid.Size;
import snakefx.engine.state.GameEvent;
import snakefx.net.socket.Connection;
import snakefx.net.socket.Endpoint;
import snakefx.net.socket.Listener;
import snakefx.net.socket.SocketListener;
import snakefx.player.Lineup;
import snakefx.replay.Recording;
import snakefx.session.MatchSession;
import snakefx.storage.format.BoardJson;

/**
 * Hosts a lobby and its matches. It seats the guests, presses their keys, and tells them each step. One thread calls
 * all its methods, and times are nanoseconds of a steady clock.
 */
public final class Host {
    private static final int LARGEST_BOARD_SENT = 64;

    private final Listener listener;
    private final Invitation invitation;
    private final Lobby lobby;
    private final Consumer<Lineup> announcer = this::announce;
    private final Admission admission;
    private final List<GuestSeat> guests = new ArrayList<>();

    /** How many guests have taken a seat under each name. */
    private final Map<String, Integer> timesAsked = new HashMap<>();

    private final LongSupplier nanos;
    private final long openedAt;

    private Optional<MatchSession> running = Optional.empty();
    private int announcedRound;
    private int mostGuests = Lineup.SEATS;

    Host(Listener listener, Invitation invitation, Lobby lobby, LongSupplier nanos) {
        this.listener = listener;
        this.invitation = invitation;
        this.lobby = lobby;
        this.nanos = nanos;
        openedAt = nanos.getAsLong();
        admission = new Admission(invitation, this::seat);
        lobby.listen(announcer);
    }

    /**
     * Opens a game on one address. Port 0 takes any free port.
     *
     * @throws IOException if the port is in use, or the address is not this computer's
     */
    public static Host open(Endpoint endpoint, int port, Lobby lobby, LongSupplier nanos) throws IOException {
        var listener = new SocketListener(endpoint, port, nanos);
        return new Host(listener, Invitation.create(endpoint, listener.port()), lobby, nanos);
    }

    public Invitation invitation() {
        return invitation;
    }

    /** Turns guests away beyond this number, even while a seat is free. */
    public void setMostGuests(int count) {
        mostGuests = count;
    }

    public int guestCount() {
        return guests.size();
    }

    /**
     * Starts a match with those who have a seat.
     *
     * @throws IllegalArgumentException with the cause, if it cannot be played
     */
    public MatchSession start() {
        MatchSession match = MatchSession.hosted(lobby.lineup().setup());
        endMatch();
        guests.forEach(guest -> guest.moveTo(lobby.lineup().snakeOf(guest.seat())));
        lobby.change(Lineup::withoutGaps);
        match.addStepListener(events -> afterStep(match, events));
        running = Optional.of(match);
        announcedRound = 0;
        advance();
        return match;
    }

    /** Ends the match that is running, if any. One that is not over has no winner. */
    public void endMatch() {
        running.ifPresent(match -> sendToAll(new HostMessage.End(
                match.match().champion().stream().boxed().findFirst().orElse(null))));
        running = Optional.empty();
    }

    /** Reads what has arrived, and takes the steps that are due. */
    public void advance() {
        long now = nanos.getAsLong();
        admission.advance(now);
        for (Optional<Connection.Accepted> next = listener.accept(); next.isPresent(); next = listener.accept()) {
            admission.add(next.get(), now);
        }
        for (GuestSeat guest : List.copyOf(guests)) {
            guest.receive(now).forEach(message -> handle(guest, message, now));
            guest.takeWantedSkin(now)
                    .filter(any -> running.isEmpty())
                    .ifPresent(skin -> lobby.change(it -> it.with(guest.seat(), player -> player.withSkin(skin))));
            running.ifPresent(
                    match -> match.setAway(guest.seat(), guest.connection().isClosed()));
            if (running.isEmpty() && guest.connection().isClosed()) {
                lobby.change(it -> it.without(guest.seat()));
            }
        }
        running.ifPresent(match -> advance(match, now));
    }

    /** Ends any match, closes every connection, and stops listening. */
    public void close() {
        endMatch();
        lobby.stopListening(announcer);
        admission.close();
        guests.forEach(guest -> guest.connection().close());
        listener.close();
    }

    /** Tells the guests of a change to the lobby. A guest whose seat is gone is turned away. */
    private void announce(Lineup lineup) {

        for (GuestSeat guest : List.copyOf(guests)) {
            if (lineup.seats().get(guest.seat()).filter(Lineup.Seat::isGuest).isEmpty()) {
                Rejection.REMOVED.send(guest.connection());
                guests.remove(guest);
            } else if (guest.wantsBoards() && !hasSmallBoard()) {
                Rejection.BOARD_TOO_LARGE.send(guest.connection());
            }
        }
        sendToAll(HostMessage.Lobby.of(lineup));
    }

    private void advance(MatchSession match, long now) {
        guests.forEach(guest -> guest.pressDueKeys(match, now));
        match.advance(now);
        if (match.round() != announcedRound) {
            announcedRound = match.round();
            guests.forEach(GuestSeat::dropTurns);
            guests.forEach(guest -> sendRound(guest, match));
        }
    }

    private void handle(GuestSeat guest, GuestMessage message, long now) {
        if (message instanceof GuestMessage.Press turn) {
            running.ifPresent(match -> guest.schedule(turn, match));
        } else if (message instanceof GuestMessage.Clock clock) {
            guest.send(new HostMessage.Clock(clock.guest(), millis(now)));
        } else if (message instanceof GuestMessage.Wear wear) {
            Ids.find(List.of(Skin.values()), wear.skin()).ifPresent(guest::wantSkin);
        }
    }

    private void seat(Connection.Accepted connection, GuestMessage.Hello hello) {
        Optional<GuestSeat> earlier = earlierSeat(hello);
        OptionalInt free = lobby.lineup().firstFreeSeat();
        if (hello.boards() && !hasSmallBoard()) {
            Rejection.BOARD_TOO_LARGE.send(connection);
        } else if (earlier.isPresent()) {
            earlier.get().takeBack(connection, hello.boards(), nanos.getAsLong());
            catchUp(earlier.get());
        } else if (running.isPresent() || free.isEmpty() || guests.size() >= mostGuests) {
            (running.isPresent() ? Rejection.UNDER_WAY : Rejection.FULL).send(connection);
        } else {
            guests.add(new GuestSeat(free.getAsInt(), connection, hello, nanos.getAsLong()));
            timesAsked.merge(hello.name(), 1, Integer::sum);
            String name = Names.distinct(
                    hello.name(),
                    lobby.lineup().taken().stream()
                            .map(it -> it.player().name())
                            .toList());
            lobby.change(it -> it.with(
                    free.getAsInt(),
                    new Player(
                            name, Ids.find(List.of(Skin.values()), hello.skin()).orElse(Skin.ofSeat(0)), Rival.FRIEND),
                    Optional.empty()));
        }
    }

    /** A bot that was killed has lost its token. Its name then finds its seat, unless that could be another's. */
    private Optional<GuestSeat> earlierSeat(GuestMessage.Hello hello) {
        return guests.stream()
                .filter(guest -> guest.token().equals(hello.token()))
                .findFirst()
                .or(() -> guests.stream()
                        .filter(guest -> guest.connection().isClosed()
                                && guest.askedName().equals(hello.name()))
                        .filter(guest -> timesAsked.getOrDefault(hello.name(), 0) == 1)
                        .findFirst());
    }

    private void catchUp(GuestSeat guest) {
        guest.send(HostMessage.Lobby.of(lobby.lineup()));
        running.ifPresent(match -> {
            for (int round = 1; round < match.round(); round++) {
                guest.send(HostMessage.Round.of(round, match.match().rounds().get(round - 1)));
            }
            sendRound(guest, match);
        });
    }

    private void sendRound(GuestSeat guest, MatchSession match) {
        guest.send(HostMessage.Round.of(match.round(), match.recording().replay()));
        sendStep(guest, match, List.of());
    }

    private void afterStep(MatchSession match, List<GameEvent> events) {
        if (!running.equals(Optional.of(match))) {
            return;
        }
        guests.forEach(guest -> sendStep(guest, match, events));
        guests.forEach(guest -> guest.pressDueKeys(match, nanos.getAsLong()));
        if (match.match().isOver()) {
            endMatch();
        }
    }

    private void sendStep(GuestSeat guest, MatchSession match, List<GameEvent> events) {
        Recording round = match.recording();
        List<Integer> seats = IntStream.range(0, match.setup().snakes()).boxed().toList();
        ObjectNode step = Json.of(new HostMessage.Step(
                match.round(),
                round.game().steps(),
                seats.stream()
                        .map(seat -> Input.letters(turnsTaken(seat, events)))
                        .toList(),
                seats.stream().map(round.game()::queued).map(Input::letters).toList(),
                seats.stream().filter(match::isAway).toList(),
                round.digest(),
                millis(match.nextStepAt()),
                guest.heard()));
        if (guest.wantsBoards()) {
            step.set("board", BoardJson.of(round.game(), round.seed()));
        }
        guest.connection().send(step.toString());
    }

    private static List<Input> turnsTaken(int seat, List<GameEvent> events) {
        return events.stream()
                .flatMap(event -> event instanceof GameEvent.Acted acted && acted.snake() == seat
                        ? Stream.of(acted.input())
                        : Stream.empty())
                .toList();
    }

    private void sendToAll(HostMessage message) {
        guests.forEach(guest -> guest.send(message));
    }

    private boolean hasSmallBoard() {
        Size size = lobby.lineup().board().size();
        return Math.max(size.width(), size.height()) <= LARGEST_BOARD_SENT;
    }

    private long millis(long time) {
        return TimeUnit.NANOSECONDS.toMillis(time - openedAt);
    }
}
