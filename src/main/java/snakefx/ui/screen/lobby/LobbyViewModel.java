package snakefx.ui.screen.lobby;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import snakefx.common.Choices;
import snakefx.common.Names;
import snakefx.common.Refusal;
import snakefx.content.MatchSetup;
import snakefx.content.goal.Rival;
import snakefx.content.look.Skin;
import snakefx.content.match.MatchKind;
import snakefx.content.match.Player;
import snakefx.engine.grid.Direction;
import snakefx.input.CommandTable;
import snakefx.input.Device;
import snakefx.input.ScreenCommand;
import snakefx.net.Invitation;
import snakefx.net.Lobby;
import snakefx.net.socket.Endpoint;
import snakefx.player.Awards;
import snakefx.player.Lineup;
import snakefx.player.Settings;
import snakefx.profile.Store;
import snakefx.session.MatchSession;
import snakefx.ui.audio.Sound;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.play.LocalSeats;
import snakefx.ui.screen.system.ClipboardText;

/** This computer's lobby: who plays, which kind of match, and whether guests may join over a network. */
public final class LobbyViewModel extends SeatsViewModel {
    private final Lobby lobby;
    private final Hosting hosting;
    private final ObjectProperty<Integer> focus = new SimpleObjectProperty<>(Field.START.place());
    private final ObjectProperty<InetAddress> address = new SimpleObjectProperty<>(InetAddress.getLoopbackAddress());
    private final ObjectProperty<Optional<Integer>> renaming = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty name = new SimpleStringProperty("");
    private final BooleanProperty isOpening = new SimpleBooleanProperty();
    private List<InetAddress> addresses = List.of(address.get());

    /** Opens the lobby on the last line-up. {@code findAddresses} lists those on which a game can be opened. */
    public LobbyViewModel(
            ScreenContext context, Store<Awards> awards, Callable<List<InetAddress>> findAddresses, Routes routes) {
        super(context, context.settings().value().lineup(), awards, routes);
        lobby = new Lobby(lineup.get());
        lobby.listen(lineup::set);
        hosting = new Hosting(lobby, context.nanos());
        commandsDependOn(lineup, focus, renaming, hosting.invitation());
        tasks.run(findAddresses, found -> {
            addresses = found;
            address.set(found.get(0));
        });
    }

    ObjectProperty<Integer> focus() {
        return focus;
    }

    ObservableValue<MatchKind> kind() {
        return lineup.map(Lineup::kind);
    }

    String nameOf(MatchKind kind) {
        return words.get("match.kind", kind);
    }

    ObservableValue<String> rule() {
        return kind().map(kind -> words.get("match.rule", kind));
    }

    /** Returns what a free seat says. The first names the keys that are still free. */
    ObservableValue<String> freeSeat(int seat) {
        return lineup.map(it -> it.firstFreeSeat().orElse(-1) != seat
                ? ""
                : words.format(
                        "lobby.free",
                        Stream.of(Device.values())
                                .filter(device ->
                                        !device.isGamepad() && it.seatOf(device).isEmpty())
                                .map(keyLabels()::of)
                                .collect(Collectors.joining(", "))));
    }

    ObservableValue<String> address() {
        return address.map(it ->
                words.format(it.isLoopbackAddress() ? "lobby.address.own" : "lobby.address", it.getHostAddress()));
    }

    /** Returns the invitation, which is an empty string while the game is closed to guests. */
    ObservableValue<String> invitation() {
        return hosting.invitation().map(open -> open.map(Invitation::toString).orElse(""));
    }

    ObservableValue<String> openLabel() {
        return isOpening.flatMap(opening -> hosting.invitation()
                .map(open -> words.get(opening ? "lobby.opening" : open.isPresent() ? "lobby.close" : "lobby.open")));
    }

    ObservableValue<String> joinLabel() {
        return hosting.invitation().map(open -> words.get(open.isPresent() ? "lobby.copy" : "lobby.join"));
    }

    ObservableValue<Boolean> isRenaming() {
        return renaming.map(Optional::isPresent);
    }

    StringProperty name() {
        return name;
    }

    /** Adds a bot to a free seat, changes a bot's level, or asks for a person's name. */
    void choose(int seat) {
        Optional<Lineup.Seat> taken = lineup.get().seats().get(seat);
        if (taken.isEmpty()) {
            addBot(seat);
        } else if (!taken.get().player().isPerson()) {
            stepLevel(seat, 1);
        } else if (!taken.get().isGuest()) {
            name.set(taken.get().player().name());
            renaming.set(Optional.of(seat));
        }
    }

    void clear(int seat) {
        lobby.change(it -> it.without(seat));
    }

    void setKind(MatchKind kind) {
        lobby.change(it -> it.withKind(kind));
    }

    void stepAddress(int by) {
        address.set(Choices.step(addresses, address.get(), by));
    }

    void moreOptions() {
        routes.options(lineup.get(), (options, rounds) -> lobby.change(it -> it.withOptions(options, rounds)));
    }

    void start() {
        Lineup playing = lineup.get();
        if (playing.taken().size() < MatchSetup.PLAYERS.min()) {
            routes.returnTo(this);
            notifier.inform(words.get("lobby.too-few"));
            return;
        }
        MatchSession match;
        try {
            match = hosting.start();
        } catch (IllegalArgumentException e) {
            notifier.warn(words.refusal("new-game.refused", e));
            return;
        }
        changeSettings(old -> old.withLineup(playing));
        focus.set(Field.START.place());
        routes.play(this, match, LocalSeats.of(playing));
    }

    void openOrClose() {
        if (hosting.isOpen()) {
            networkTimer.stop();
            hosting.closeToGuests();
        } else if (!isOpening.get()) {
            isOpening.set(true);
            InetAddress chosen = address.get();
            tasks.run(() -> prepare(chosen), next -> {
                isOpening.set(false);
                next.run();
            });
        }
    }

    void joinOrCopy() {
        if (hosting.isOpen()) {
            ClipboardText.set(invitation().getValue());
            notifier.inform(words.get("lobby.copied"));
        } else {
            routes.join();
        }
    }

    @Override
    public Optional<Runnable> rematch() {
        return Optional.of(this::start);
    }

    @Override
    public void leaveMatch() {
        hosting.endMatch();
    }

    @Override
    public boolean allowsCodes() {
        return !hosting.isOpen();
    }

    @Override
    void serveNetwork() {
        hosting.serveGuests();
    }

    @Override
    String deviceOf(int seat, Lineup.Seat taken) {
        return taken.device().map(keyLabels()::of).orElse(words.get("lobby.guest"));
    }

    @Override
    boolean isThere(Lineup.Seat taken) {
        return taken.device().filter(gamepads::isMissing).isEmpty();
    }

    @Override
    protected void addCommands(CommandTable table) {
        if (renaming.get().isPresent()) {
            table.on(ScreenCommand.CONFIRM, this::rename).label("hint.use-name");
            table.on(ScreenCommand.BACK, () -> renaming.set(Optional.empty())).label("hint.cancel");
            return;
        }
        for (Device device : Device.values()) {
            addCommandsOf(device, table);
        }
        table.hint(
                "hint.choose",
                gamepads.inUse().get()
                        ? List.of(ScreenCommand.UP, ScreenCommand.DOWN)
                        : List.of(ScreenCommand.NEXT_FIELD));
        table.hint(
                focusedStepper().isPresent() ? "hint.change" : "lobby.your-snake",
                ScreenCommand.LEFT,
                ScreenCommand.RIGHT);
        table.on(ScreenCommand.ADD_BOT, () -> lineup.get().firstFreeSeat().ifPresent(this::addBot))
                .label("lobby.add-bot");
        focusedSeat().ifPresent(seat -> {
            table.on(ScreenCommand.DELETE, () -> clear(seat)).label("lobby.clear");
            if (lineup.get().seats().get(seat).flatMap(Lineup.Seat::device).isPresent()) {
                table.hint("hint.name", ScreenCommand.CONFIRM);
            }
        });
        if (focus.get() == Field.KIND.place()) {
            table.on(ScreenCommand.CONFIRM, () -> focus.set(Field.START.place()));
        }
        table.on(ScreenCommand.PLAY, this::start);
        table.hint("new-game.start", focus.get() == Field.START.place() ? ScreenCommand.CONFIRM : ScreenCommand.PLAY);
        table.hint("hint.back", ScreenCommand.BACK);
    }

    @Override
    protected void onClose() {
        networkTimer.stop();
        hosting.closeToGuests();
    }

    private void addCommandsOf(Device device, CommandTable table) {
        OptionalInt own = lineup.get().seatOf(device);
        OptionalInt free = lineup.get().firstFreeSeat();
        if (own.isEmpty() && free.isPresent()) {
            table.on(device.steering(), any -> take(free.getAsInt(), device));
            table.on(device.gives(ScreenCommand.CONFIRM), () -> take(free.getAsInt(), device));
            return;
        }
        table.on(device.steering(), command -> {
            Direction way = command.direction().orElseThrow();
            speaker.play(Sound.MENU);
            if (way.dx() == 0) {
                moveFocus(way.dy());
            } else {
                focusedStepper()
                        .orElse(by -> own.ifPresent(seat -> stepSkin(seat, by)))
                        .accept(way.dx());
            }
        });
        own.ifPresent(seat -> table.on(device.gives(ScreenCommand.BACK), () -> clear(seat)));
    }

    /** The first person at this computer is taken to be the one whose name and snake the settings hold. */
    private void take(int seat, Device device) {
        Settings settings = settings().getValue();
        boolean isFirst =
                lineup.get().seatsWhere(it -> it.device().isPresent()).findAny().isEmpty();
        var player = isFirst
                ? new Player(settings.name().orElse(""), settings.skin(), Rival.FRIEND)
                : new Player("", Skin.ofSeat(seat), Rival.FRIEND);
        lobby.change(it -> it.with(seat, player, Optional.of(device)));
    }

    private void addBot(int seat) {
        lobby.change(it -> it.withBot(seat, Rival.MEDIUM));
    }

    private void stepLevel(int seat, int by) {
        lobby.change(it ->
                it.with(seat, bot -> new Player(bot.name(), bot.skin(), Choices.step(Rival.BOTS, bot.kind(), by))));
    }

    private void stepSkin(int seat, int by) {
        lobby.change(it -> it.with(seat, player -> player.withSkin(nextSkin(seat, by))));
    }

    private void rename() {
        renaming.get()
                .ifPresent(seat ->
                        lobby.change(it -> it.with(seat, player -> player.withName(Names.cleaned(name.get())))));
        renaming.set(Optional.empty());
    }

    private void moveFocus(int by) {
        List<Integer> stops = IntStream.rangeClosed(0, Field.JOIN.place())
                .filter(place -> place != Field.ADDRESS.place() || !hosting.isOpen())
                .filter(place -> place == focus.get() || !isSpareSeat(place))
                .boxed()
                .toList();
        focus.set(Choices.step(stops, focus.get(), by));
    }

    /** The keys pass over every free seat but the first. */
    private boolean isSpareSeat(int place) {
        return place < Lineup.SEATS
                && lineup.get().seats().get(place).isEmpty()
                && lineup.get().firstFreeSeat().orElseThrow() != place;
    }

    private Optional<Integer> focusedSeat() {
        return Optional.of(focus.get()).filter(seat -> seat < Lineup.SEATS);
    }

    /** Returns what Left and Right change at the focus, if anything. Elsewhere they change the player's own snake. */
    private Optional<IntConsumer> focusedStepper() {
        if (focus.get() == Field.KIND.place()) {
            return Optional.of(by -> setKind(
                    Choices.step(List.of(MatchKind.values()), lineup.get().kind(), by)));
        } else if (focus.get() == Field.ADDRESS.place()) {
            return Optional.of(this::stepAddress);
        }
        return focusedSeat()
                .filter(seat -> lineup.get()
                        .seats()
                        .get(seat)
                        .filter(it -> !it.player().isPerson())
                        .isPresent())
                .map(seat -> by -> stepLevel(seat, by));
    }

    /** Makes the key in the background, and returns what is then to be done on the JavaFX thread. */
    private Runnable prepare(InetAddress chosen) {
        try {
            Endpoint endpoint = Endpoint.prepare(chosen);
            return () -> open(endpoint, Invitation.USUAL_PORT);
        } catch (IOException e) {
            return () -> warnNotOpened(chosen, e);
        }
    }

    private void open(Endpoint endpoint, int port) {
        try {
            hosting.open(endpoint, port);
            networkTimer.start();
            if (port != Invitation.USUAL_PORT) {
                notifier.inform(words.format("lobby.other-port", Integer.toString(Invitation.USUAL_PORT)));
            }
        } catch (IOException e) {
            if (e instanceof BindException && port == Invitation.USUAL_PORT) {
                // The invitation names its port, so any free one will do.
                open(endpoint, 0);
            } else {
                warnNotOpened(endpoint.address(), e);
            }
        }
    }

    private void warnNotOpened(InetAddress chosen, IOException cause) {
        notifier.warn(words.format("net.cannot-open", chosen.getHostAddress(), Refusal.behind(cause)));
    }
}
