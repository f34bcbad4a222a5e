package snakefx.ui.screen.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import snakefx.engine.grid.Input;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.input.CommandTable;
import snakefx.input.GameCommand;
import snakefx.input.ScreenCommand;
import snakefx.replay.Match;
import snakefx.session.GameSession;
import snakefx.session.MatchPlay;
import snakefx.session.MatchSession;
import snakefx.session.Phase;
import snakefx.ui.audio.Sound;
import snakefx.ui.screen.base.ScreenContext;

/** The screen of a match, round after round, whether it is played at one computer or over a network. */
public final class MatchViewModel extends SteeredViewModel {
    /** A match that cannot pause is left with a second press of the key within this time. */
    private static final long TIME_TO_CONFIRM = TimeUnit.SECONDS.toNanos(3);

    /** The screens that a match leads to. */
    public interface Routes {
        void finish();

        /** Shows the next round of a cup, which has a look and keys of its own. */
        void nextRound();

        void rematch();

        void settings();

        void lobby();
    }

    private final MatchPlay play;

    private final BiConsumer<UUID, Match> store;
    private final Routes routes;

    private final MatchHud hud;

    private final Optional<RoundCard> card;
    private final BooleanProperty showsCard = new SimpleBooleanProperty();
    private int shownRound;
    private int storedRounds;
    private OptionalLong askedToLeaveAt = OptionalLong.empty();

    /** Creates the screen. {@code store} gets the match so far after each round. */
    public MatchViewModel(
            ScreenContext context, MatchPlay play, LocalSeats seats, BiConsumer<UUID, Match> store, Routes routes) {
        super(context, play.setup(), play.game(), seats, play.pausable().isPresent());
        this.play = play;

        this.store = store;
        this.routes = routes;
        hud = new MatchHud(words, play, seats, keyLabels());
        shownRound = play.round();
        card = play.match().table(play.setup()).map(table -> RoundCard.of(play.setup(), table, words));
        commandsDependOn(showsCard);
        play.addStepListener(this::show);
        whileOpen(gamepads.attached())
                .subscribe(any -> seats.devices()
                        .forEach((seat, device) -> device.ifPresent(it -> play.setAway(seat, gamepads.isMissing(it)))));
        publish();
    }

    MatchHud hud() {
        return hud;
    }

    Optional<RoundCard> card() {
        return card;
    }

    ObservableValue<Boolean> showsCard() {
        return showsCard;
    }

    @Override
    GameView game() {
        return play.game();
    }

    @Override
    void steer(int seat, Input key) {
        play.steer(seat, key, now());
    }

    @Override
    boolean takesSteering() {
        return !showsCard.get();
    }

    @Override
    void togglePause() {
        MatchSession session = play.pausable().orElseThrow();
        if (session.phase() == Phase.PAUSED) {
            session.resume(now());
        } else {
            session.pause();
        }
        publish();
        requestFrame();
    }

    @Override
    void restart() {
        routes.rematch();
    }

    @Override
    void openSettings() {
        routes.settings();
    }

    @Override
    void leave() {
        routes.lobby();
    }

    @Override
    public void onInactive() {
        play.pausable().ifPresent(MatchSession::pause);
        requestFrame();
    }

    @Override
    void addOwnCommands(CommandTable table) {
        if (introductions.isShowing()) {
            table.on(ScreenCommand.BACK, routes::lobby).label("hint.back");
            return;
        }
        play.pausable()
                .filter(any -> showsCard.get())
                .ifPresent(session -> table.on(ScreenCommand.CONFIRM, () -> session.skipCard(now()))
                        .label("new-game.start"));
        if (!isPaused.getValue()) {
            play.pausable().ifPresent(any -> table.hint("pause.button", GameCommand.PAUSE));
            table.hint("hint.mute", GameCommand.MUTE);
        }
        if (play.pausable().isPresent()) {
            table.on(List.of(GameCommand.PAUSE, ScreenCommand.BACK), command -> togglePause());
        } else {
            table.on(ScreenCommand.BACK, this::askToLeave).label("pause.leave");
        }
    }

    @Override
    boolean advance(long now) {
        if (!introductions.isShowing()) {
            play.advance(now);
        }
        if (hasMovedOn()) {
            routes.nextRound();
            return false;
        }
        show(List.of());
        publish();
        if (play.isFinished()) {
            routes.finish();
            return false;
        }
        return !introductions.isShowing() && (!isPaused.getValue() || board.isAnimating());
    }

    /** A match over a network can end in the middle of a round, and then that round is kept too. */
    @Override
    protected void onClose() {
        storeIfLonger(play.pausable().isPresent() ? play.match() : play.played());
    }

    private void askToLeave() {
        if (askedToLeaveAt.isPresent() && now() - askedToLeaveAt.getAsLong() < TIME_TO_CONFIRM) {
            routes.lobby();
        } else {
            askedToLeaveAt = OptionalLong.of(now());
            notifier.inform(words.format("match.leave", labelOf(List.of(ScreenCommand.BACK))));
        }
    }

    private boolean hasMovedOn() {
        return card.isPresent() && play.round() != shownRound;
    }

    private void show(List<GameEvent> events) {
        if (hasMovedOn()) {
            return;
        }
        if (play.round() != shownRound) {
            board.begin(game());
        }
        board.goOnWith(game());
        shownRound = play.round();
        board.accept(events, now());
        storeIfLonger(play.match());
    }

    private void storeIfLonger(Match match) {
        if (match.rounds().size() > storedRounds) {
            storedRounds = match.rounds().size();
            store.accept(play.id(), match);
        }
    }

    private void publish() {
        board.draw(play.progress(), List.of(), now());
        showsCard.set(play.count() > GameSession.COUNT_FROM);
        int number = showsCard.get() ? 0 : play.count();
        hud.update(board.scores(), look().getValue(), number > 0);
        if (number != count.get() && number > 0) {
            speaker.play(Sound.MENU);
        }
        count.set(number);
        // A hosted round is paused only until its count begins, and has no menu.
        phase.set(play.pausable().isEmpty() && play.phase() == Phase.PAUSED ? Phase.READY : play.phase());
    }
}
