package snakefx.player;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snakefx.common.Choices;
import snakefx.common.Range;
import snakefx.content.MatchSetup;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.content.goal.Rival;
import snakefx.content.look.Skin;
import snakefx.content.match.MatchKind;
import snakefx.content.match.Player;
import snakefx.input.Device;

/**
 * What a lobby holds: the options, and who has each seat.
 *
 * @param options the board, the speed and the twists, as for a single player
 * @param keepsSize whether the mode's own size was asked for. Otherwise that size grows with the seats
 */
public record Lineup(Setup options, MatchKind kind, int roundsToWin, List<Optional<Seat>> seats, boolean keepsSize) {
    public static final int SEATS = 8;

    public static final Lineup EMPTY =
            new Lineup(Setup.of(Mode.CLASSIC), MatchKind.CUP, MatchKind.CUP.usualRounds(), List.of());

    /**
     * A seat that is taken.
     *
     * @param device empty for a bot, and for a guest at another computer
     */
    public record Seat(Player player, Optional<Device> device) {
        public boolean isGuest() {
            return player.isPerson() && device.isEmpty();
        }
    }

    /** Fills the list up with free seats. */
    public Lineup {
        MatchSetup.ROUNDS_TO_WIN.check(roundsToWin);
        new Range(0, SEATS).check(seats.size());
        seats = Stream.concat(seats.stream(), Stream.generate(Optional::<Seat>empty))
                .limit(SEATS)
                .toList();
    }

    public Lineup(Setup options, MatchKind kind, int roundsToWin, List<Optional<Seat>> seats) {
        this(options, kind, roundsToWin, seats, false);
    }

    /** Returns the line-up of a match whose people all sit at this keyboard. */
    public static Lineup of(Setup setup) {
        MatchSetup match = setup.match().orElseThrow();
        Iterator<Device> devices = List.of(Device.values()).iterator();
        return new Lineup(
                setup.alone(),
                match.kind(),
                match.roundsToWin(),
                match.players().stream()
                        .map(player -> Optional.of(
                                new Seat(player, player.isPerson() ? Optional.of(devices.next()) : Optional.empty())))
                        .toList());
    }

    /** Returns the seats that are taken, in the order that they have in the match. */
    public List<Seat> taken() {
        return seats.stream().flatMap(Optional::stream).toList();
    }

    /**
     * Returns the options of the match.
     *
     * @throws IllegalArgumentException with the cause, if it cannot be played
     */
    public Setup setup() {
        return board().withMatch(new MatchSetup(
                kind, roundsToWin, taken().stream().map(Seat::player).toList()));
    }

    /** Returns the options with the size that the match will have. */
    public Setup board() {
        boolean grows = !keepsSize
                && options.level().isEmpty()
                && options.size().equals(options.mode().size());
        return grows ? options.withSize(kind.sizeFor(taken().size(), options.size())) : options;
    }

    /** Returns the options of the match as it would be with bots on as many seats as it lacks. */
    public Setup setupWithEnoughPlayers() {
        return taken().size() < MatchSetup.PLAYERS.min()
                ? withBot(firstFreeSeat().orElseThrow(), Rival.MEDIUM).setupWithEnoughPlayers()
                : setup();
    }

    /** Returns the number that a seat's snake has in the match, in which free seats do not count. */
    public int snakeOf(int seat) {
        return (int) seatsWhere(any -> true).filter(other -> other < seat).count();
    }

    public OptionalInt firstFreeSeat() {
        return IntStream.range(0, SEATS)
                .filter(seat -> seats.get(seat).isEmpty())
                .findFirst();
    }

    /** Returns the numbers of the taken seats that pass a test. */
    public IntStream seatsWhere(Predicate<Seat> test) {
        return IntStream.range(0, SEATS)
                .filter(seat -> seats.get(seat).filter(test).isPresent());
    }

    public OptionalInt seatOf(Device device) {
        return seatsWhere(seat -> seat.device().equals(Optional.of(device))).findFirst();
    }

    /** Puts a player on a seat. If another snake looks like theirs, they get the first skin that is free. */
    public Lineup with(int seat, Player player, Optional<Device> device) {
        Skin skin = Stream.concat(Stream.of(player.skin()), Stream.of(Skin.values()))
                .filter(it -> isFree(it, seat))
                .findFirst()
                .orElseThrow();
        return withSeat(seat, Optional.of(new Seat(player.withSkin(skin), device)));
    }

    /** Changes the player on a seat, if it is taken. */
    public Lineup with(int seat, UnaryOperator<Player> change) {
        return seats.get(seat)
                .map(it -> with(seat, change.apply(it.player()), it.device()))
                .orElse(this);
    }

    public Lineup withBot(int seat, Rival kind) {
        return with(seat, new Player("", Skin.ofSeat(seat), kind), Optional.empty());
    }

    public Lineup without(int seat) {
        return withSeat(seat, Optional.empty());
    }

    /** Returns the next or the previous of some skins that a taken seat can wear. */
    public Skin nextSkin(int seat, int by, List<Skin> owned) {
        Skin worn = seats.get(seat).orElseThrow().player().skin();
        List<Skin> free = Stream.of(Skin.values())
                .filter(skin -> skin == worn || (owned.contains(skin) && isFree(skin, seat)))
                .toList();
        return Choices.step(free, worn, by);
    }

    /** Returns the line-up with no free seat before a taken one, so that seats have the numbers of their snakes. */
    public Lineup withoutGaps() {
        return withSeats(taken().stream().map(Optional::of).toList());
    }

    public Lineup withoutGuests() {
        return withSeats(
                seats.stream().map(seat -> seat.filter(it -> !it.isGuest())).toList());
    }

    /** The number of rounds follows the kind, unless another than the usual one was chosen. */
    public Lineup withKind(MatchKind newKind) {
        return new Lineup(
                options,
                newKind,
                roundsToWin == kind.usualRounds() ? newKind.usualRounds() : roundsToWin,
                seats,
                keepsSize);
    }

    public Lineup withOptions(Setup newOptions, int newRoundsToWin) {
        return new Lineup(newOptions, kind, newRoundsToWin, seats);
    }

    private boolean isFree(Skin skin, int seat) {
        return seatsWhere(other -> other.player().skin().looksLike(skin)).allMatch(other -> other == seat);
    }

    private Lineup withSeat(int seat, Optional<Seat> value) {
        var changed = new ArrayList<>(seats);
        changed.set(seat, value);
        return withSeats(changed);
    }

    private Lineup withSeats(List<Optional<Seat>> newSeats) {
        return new Lineup(options, kind, roundsToWin, newSeats, keepsSize);
    }
}
