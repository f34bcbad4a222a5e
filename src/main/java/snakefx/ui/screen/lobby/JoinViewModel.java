package snakefx.ui.screen.lobby;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import snakefx.common.Names;
import snakefx.content.goal.Rival;
import snakefx.content.match.Player;
import snakefx.input.Command;
import snakefx.input.CommandTable;
import snakefx.input.GameCommand;
import snakefx.input.ScreenCommand;
import snakefx.net.Guest;
import snakefx.net.GuestMatch;
import snakefx.net.Invitation;
import snakefx.player.Awards;
import snakefx.player.Lineup;
import snakefx.profile.Drafts;
import snakefx.profile.SeatToken;
import snakefx.profile.Store;
import snakefx.storage.format.HeldSeat;
import snakefx.ui.audio.Sound;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.play.LocalSeats;
import snakefx.ui.screen.system.ClipboardText;

/** Another computer's lobby, as its guest sees it. Until the guest has a seat, the screen asks for the invitation. */
public final class JoinViewModel extends SeatsViewModel {
    private final Drafts<HeldSeat> seats;
    private final Consumer<Guest> onLeft;
    private final StringProperty invitation = new SimpleStringProperty("");
    private final StringProperty name;
    private final StringProperty status = new SimpleStringProperty("");
    private final ObjectProperty<Optional<Integer>> ownSeat = new SimpleObjectProperty<>(Optional.empty());
    private Optional<Guest> guest = Optional.empty();
    private Optional<GuestMatch> shown = Optional.empty();
    private boolean isInMatch;

    /** Keeps the token that the host gives, once. */
    private Consumer<String> keepToken = token -> {};

    /** Creates the screen. {@code onLeft} gets each guest whose connection has ended, for whatever reason. */
    public JoinViewModel(
            ScreenContext context,
            Store<Awards> awards,
            Drafts<HeldSeat> seats,
            Consumer<Guest> onLeft,
            Routes routes) {
        super(context, Lineup.EMPTY, awards, routes);
        this.seats = seats;
        this.onLeft = onLeft;
        name = new SimpleStringProperty(settings().getValue().name().orElse(""));
        status.set(words.get("join.about"));
        commandsDependOn(ownSeat);
    }

    /** Fills in the invitation that stands in a text, if there is one. */
    public void offer(String text) {
        Invitation.find(text).ifPresent(found -> invitation.set(found.toString()));
    }

    public StringProperty name() {
        return name;
    }

    /** Contacts the host of the invitation. */
    public void join() {
        Optional<Invitation> found = Invitation.find(invitation.get());
        if (found.isEmpty()) {
            status.set(words.get("join.no-invitation"));
            return;
        }
        leave(words.format("join.joining", found.get().address()));
        var player = new Player(Names.cleaned(name.get()), settings().getValue().skin(), Rival.FRIEND);
        // The few small files are read at once, so that each join has its guest, however soon the screen closes.
        SeatToken token = SeatToken.find(found.get().toString(), seats).join();
        keepToken = token::set;
        guest = Optional.of(Guest.join(found.get(), player, token.get(), this::now));
        networkTimer.start();
    }

    StringProperty invitation() {
        return invitation;
    }

    ObservableValue<String> status() {
        return status;
    }

    ObservableValue<Boolean> isSeated() {
        return ownSeat.map(Optional::isPresent);
    }

    @Override
    public Optional<Runnable> rematch() {
        return Optional.empty();
    }

    @Override
    public void leaveMatch() {
        leave(words.get("join.left"));
    }

    @Override
    public boolean allowsCodes() {
        return false;
    }

    @Override
    ObservableValue<Optional<SeatView>> seat(int seat) {
        return ownSeat.flatMap(any -> super.seat(seat));
    }

    @Override
    void serveNetwork() {
        guest.ifPresent(this::follow);
    }

    @Override
    String deviceOf(int seat, Lineup.Seat taken) {
        if (ownSeat.get().equals(Optional.of(seat))) {
            return words.get("match.you");
        }
        return words.get(taken.isGuest() ? "lobby.guest" : "join.at-the-host");
    }

    @Override
    protected void addCommands(CommandTable table) {
        if (ownSeat.get().isPresent()) {
            table.on(List.of(ScreenCommand.LEFT, ScreenCommand.RIGHT), this::stepSkin)
                    .label("lobby.your-snake");
            table.on(List.of(GameCommand.LEFT, GameCommand.RIGHT), this::stepSkin);
            table.hint("pause.leave", ScreenCommand.BACK);
        } else {
            table.hint("hint.choose", ScreenCommand.UP, ScreenCommand.DOWN);
            table.on(
                            ScreenCommand.PASTE,
                            () -> invitation.set(Names.cut(ClipboardText.get().strip(), 200)))
                    .label("join.paste");
            table.on(ScreenCommand.CONFIRM, this::join).label("join.join");
            table.hint("hint.back", ScreenCommand.BACK);
        }
    }

    @Override
    protected void onClose() {
        leave("");
    }

    private void follow(Guest joined) {
        joined.advance();
        joined.token().ifPresent(token -> {
            keepToken.accept(token);
            keepToken = again -> {};
        });
        joined.lineup().ifPresent(all -> {
            lineup.set(all);
            ownSeat.set(joined.seat());
            status.set(words.get("match.waiting"));
        });
        if (!joined.match().equals(shown)) {
            shown = joined.match();
            isInMatch = true;
            shown.ifPresent(match -> routes.play(this, match, LocalSeats.ofOne(match.seat())));
        }
        // The end of a match that was played out stays in view, even if the host has gone since.
        boolean isCutShort = shown.filter(match -> !match.match().isOver()
                        && (match.isEnded() || joined.failure().isPresent()))
                .isPresent();
        if (isInMatch && isCutShort) {
            isInMatch = false;
            routes.returnTo(this);
            notifier.inform(joined.failure().map(words::format).orElse(words.get("join.ended")));
        } else if (isInMatch) {
            // The podium stays in view, but no rematch can follow.
            joined.failure().map(words::format).ifPresent(notifier::inform);
        }
        joined.failure().ifPresent(failure -> leave(words.format(failure)));
    }

    private void stepSkin(Command arrow) {
        speaker.play(Sound.MENU);
        ownSeat.get()
                .filter(seat -> lineup.get().seats().get(seat).isPresent())
                .ifPresent(seat -> guest.orElseThrow()
                        .wear(nextSkin(seat, arrow.direction().orElseThrow().dx())));
    }

    private void leave(String newStatus) {
        networkTimer.stop();
        guest.ifPresent(Guest::close);
        guest.ifPresent(onLeft);
        guest = Optional.empty();
        shown = Optional.empty();
        ownSeat.set(Optional.empty());
        lineup.set(Lineup.EMPTY);
        status.set(newStatus);
    }
}
