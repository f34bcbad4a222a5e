package snakefx.ui.screen.lobby;

import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.Setup;
import snakefx.content.look.Skin;
import snakefx.content.look.Theme;
import snakefx.content.match.MatchKind;
import snakefx.content.match.Player;
import snakefx.player.Awards;
import snakefx.player.Lineup;
import snakefx.profile.Store;
import snakefx.session.MatchPlay;
import snakefx.text.Phrases;
import snakefx.ui.audio.Sound;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;
import snakefx.ui.screen.play.LocalSeats;

/** What the two lobbies share: the seats, and a network that is served while other screens lie over them. */
public abstract sealed class SeatsViewModel extends ViewModel permits LobbyViewModel, JoinViewModel {
    /** The screens that a lobby leads to. */
    public interface Routes {
        /** Shows a match, in place of any screens that lie over its lobby. */
        void play(SeatsViewModel lobby, MatchPlay play, LocalSeats seats);

        void returnTo(SeatsViewModel lobby);

        void options(Lineup lineup, BiConsumer<Setup, Integer> onChange);

        void join();
    }

    final Routes routes;
    final ObjectProperty<Lineup> lineup;

    /** A screen's own frames stop when a match covers it, so the network has a timer of its own. */
    final AnimationTimer networkTimer = new AnimationTimer() {
        @Override
        public void handle(long pulseTime) {
            serveNetwork();
        }
    };

    private final ObservableValue<Awards> awards;

    SeatsViewModel(ScreenContext context, Lineup initial, Store<Awards> awards, Routes routes) {
        super(context);
        this.routes = routes;
        this.awards = observe(awards);
        lineup = new SimpleObjectProperty<>(initial);
        lineup.subscribe((before, after) -> {
            if (after.taken().size() > before.taken().size()) {
                speaker.play(Sound.MENU);
            }
        });
    }

    /** Returns what starts the next match, if this lobby may do so. */
    public abstract Optional<Runnable> rematch();

    /** Called when the player leaves a match before it is over. */
    public abstract void leaveMatch();

    @Override
    public ObservableValue<BoardLook> look() {
        return lookIn(Theme.NIGHT);
    }

    /** Returns what a seat's card shows, which is empty for a free seat. */
    ObservableValue<Optional<SeatView>> seat(int seat) {
        return lineup.flatMap(all ->
                whileOpen(gamepads.attached()).map(any -> all.seats().get(seat).map(taken -> viewOf(seat, taken))));
    }

    /** Returns the match's options in one line. */
    ObservableValue<String> summary() {
        return lineup.map(it -> it.kind() == MatchKind.CUP
                ? cupSummary(it)
                : words.format(
                        "lobby.summary",
                        words.get("match.kind", it.kind()),
                        phrases.titleWithTwists(it.options().category()),
                        Phrases.size(it.board().size()),
                        it.options().speed(),
                        it.roundsToWin()));
    }

    /** Reads what has arrived, and takes the steps that are due. */
    abstract void serveNetwork();

    /** Names what a person steers with. */
    abstract String deviceOf(int seat, Lineup.Seat taken);

    Skin nextSkin(int seat, int by) {
        return lineup.get()
                .nextSkin(
                        seat,
                        by,
                        Stream.of(Skin.values()).filter(awards.getValue()::has).toList());
    }

    private String cupSummary(Lineup cup) {
        return Stream.of(
                        words.get("match.kind", cup.kind()),
                        phrases.twists(cup.options().twists()),
                        words.format("category.speed", cup.options().speed()),
                        words.format("match.rounds", cup.roundsToWin()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(" · "));
    }

    private SeatView viewOf(int seat, Lineup.Seat taken) {
        Player player = taken.player();
        String name = phrases.player(player, lineup.get().snakeOf(seat));
        if (!player.isPerson()) {
            return new SeatView(
                    player.skin(),
                    name,
                    words.format("lobby.level", words.get("seat", player.kind())),
                    words.get("lobby.bot"),
                    false);
        }
        boolean isThere = isThere(taken);
        return new SeatView(
                player.skin(),
                name,
                deviceOf(seat, taken),
                words.get(isThere ? "lobby.ready" : "lobby.unplugged"),
                isThere);
    }

    boolean isThere(Lineup.Seat taken) {
        return true;
    }
}
