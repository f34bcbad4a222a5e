package snakefx.ui.screen.play;

import java.util.List;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import snakefx.content.Setup;
import snakefx.engine.grid.Direction;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;
import snakefx.input.CommandTable;
import snakefx.input.GameCommand;
import snakefx.input.ScreenCommand;
import snakefx.player.Option;
import snakefx.replay.Match;
import snakefx.session.MatchPlay;
import snakefx.session.MatchSession;
import snakefx.session.Phase;
import snakefx.ui.audio.Sound;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.screen.base.MusicCue;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;
import snakefx.ui.screen.board.Following;
import snakefx.ui.screen.board.LiveBoard;

/** The screen of a match, round after round, whether it is played at one computer or over a network. */
public final class MatchViewModel extends ViewModel {
    /** A match that cannot pause is left with a second press of the key within this time. */
    private static final long TIME_TO_CONFIRM = TimeUnit.SECONDS.toNanos(3);

    /** The screens that a match leads to. */
    public interface Routes {
        void finish();

        void rematch();

        void settings();

        void lobby();
    }

    private final MatchPlay play;
    private final MatchSeats seats;
    private final BiConsumer<UUID, Match> store;
    private final Routes routes;
    private final ObservableValue<BoardLook> look;
    private final Introductions introductions;
    private final PauseMenu pauseMenu;
    private final Following following;
    private final MouseSteering mouse = new MouseSteering();
    private final MatchHud hud;
    private final ObjectProperty<Phase> phase = new SimpleObjectProperty<>();
    private final ObjectProperty<BoardFrame> frame = new SimpleObjectProperty<>();
    private LiveBoard presenter;
    private GameView shown;
    private int shownRound;
    private int storedRounds;
    private OptionalLong askedToLeaveAt = OptionalLong.empty();

    /** Creates the screen. {@code store} gets the match so far after each round. */
    public MatchViewModel(
            ScreenContext context, MatchPlay play, MatchSeats seats, BiConsumer<UUID, Match> store, Routes routes) {
        super(context);
        this.play = play;
        this.seats = seats;
        this.store = store;
        this.routes = routes;
        Setup setup = play.setup();
        look = lookIn(setup.theme()).map(it -> it.withSkinsOf(setup));
        hud = new MatchHud(words, play, seats, keyLabels());
        List<TwistNote> notes = TwistNote.allOf(setup, words);
        introductions = new Introductions(play.pausable().isPresent() ? notes : List.of(), context.settings());
        pauseMenu = new PauseMenu(
                phase.map(it -> it == Phase.PAUSED && play.pausable().isPresent()),
                new SimpleObjectProperty<>(Pos.CENTER),
                new Reminders(notes, words),
                this::togglePause,
                routes::rematch,
                routes::settings,
                routes::lobby);
        following = new Following(seats.only().isPresent());
        shown = play.game();
        shownRound = play.round();
        presenter = new LiveBoard(shown, speaker);
        play.addStepListener(this::show);
        whileOpen(gamepads.attached())
                .subscribe(any -> seats.devices()
                        .forEach((seat, device) -> device.ifPresent(it -> play.setAway(seat, gamepads.isMissing(it)))));
        commandsDependOn(pauseMenu.isOpen(), settings(), introductions.card());
        commandsDependOn(following.state());
        introductions.card().subscribe(card -> requestFrame());
        settings().subscribe(any -> requestFrame());
        publish();
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return look;
    }

    ObservableValue<BoardFrame> frame() {
        return frame;
    }

    MatchHud hud() {
        return hud;
    }

    Introductions introductions() {
        return introductions;
    }

    PauseMenu pauseMenu() {
        return pauseMenu;
    }

    Following following() {
        return following;
    }

    MouseSteering mouse() {
        return mouse;
    }

    @Override
    public ObservableValue<MusicCue> music() {
        return pauseMenu.isOpen().map(paused -> paused ? MusicCue.PAUSE : MusicCue.WORLD);
    }

    @Override
    public boolean allowsAnnouncements() {
        return false;
    }

    @Override
    public boolean allowsCodes() {
        return false;
    }

    @Override
    public void onInactive() {
        play.pausable().ifPresent(MatchSession::pause);
        requestFrame();
    }

    @Override
    protected void addCommands(CommandTable table) {
        if (introductions.isShowing()) {
            introductions.addCommands(table);
            table.on(ScreenCommand.BACK, routes::lobby).label("hint.back");
            return;
        }
        if (pauseMenu.isOpen().getValue()) {
            pauseMenu.addCommands(table);
        } else {
            addSteering(table);
            play.pausable().ifPresent(any -> table.hint("pause.button", GameCommand.PAUSE));
            table.hint("hint.mute", GameCommand.MUTE);
        }
        if (seats.only().isPresent()) {
            following.addCommands(table);
        }
        if (play.pausable().isPresent()) {
            table.on(List.of(GameCommand.PAUSE, ScreenCommand.BACK), command -> togglePause());
        } else {
            table.on(ScreenCommand.BACK, this::askToLeave).label("pause.leave");
        }
    }

    @Override
    protected boolean onFrame(long now) {
        introductions.advance(look.getValue().motion(), now);
        if (!introductions.isShowing()) {
            seats.only()
                    .filter(any -> isOn(Option.MOUSE_STEERING))
                    .ifPresent(seat -> mouse.turn(play.game(), seat).ifPresent(turn -> play.steer(seat, turn, now)));
            play.advance(now);
        }
        show(List.of());
        publish();
        if (play.isFinished()) {
            routes.finish();
            return false;
        }
        return introductions.isShowing()
                ? look.getValue().hasEffects()
                : !pauseMenu.isOpen().getValue() || presenter.isAnimating();
    }

    /** A match over a network can end in the middle of a round, and then that round is kept too. */
    @Override
    protected void onClose() {
        storeIfLonger(play.pausable().isPresent() ? play.match() : play.played());
    }

    private void addSteering(CommandTable table) {
        var steering = new SteeringCommands(settings().getValue());
        seats.devices().forEach((seat, own) -> {
            Supplier<SnakeView> snake = () -> play.game().snakes().get(seat);
            Consumer<Direction> steer = key -> {
                mouse.release();
                play.steer(seat, key, now());
            };
            own.ifPresent(device -> steering.add(table, device.steering(), snake, steer));
            seats.only().ifPresent(any -> steering.addForOne(table, snake, steer));
        });
    }

    private void togglePause() {
        MatchSession session = play.pausable().orElseThrow();
        if (session.phase() == Phase.PAUSED) {
            session.resume(now());
        } else {
            session.pause();
        }
        publish();
        requestFrame();
    }

    private void askToLeave() {
        if (askedToLeaveAt.isPresent() && now() - askedToLeaveAt.getAsLong() < TIME_TO_CONFIRM) {
            routes.lobby();
        } else {
            askedToLeaveAt = OptionalLong.of(now());
            notifier.inform(words.format("match.leave", labelOf(List.of(ScreenCommand.BACK))));
        }
    }

    private void show(List<GameEvent> events) {
        if (play.round() != shownRound) {
            presenter = new LiveBoard(play.game(), speaker);
        } else if (!play.game().equals(shown)) {
            presenter.replaceGame(play.game());
        }
        shown = play.game();
        shownRound = play.round();
        presenter.accept(events, now());
        storeIfLonger(play.match());
    }

    private void storeIfLonger(Match match) {
        if (match.rounds().size() > storedRounds) {
            storedRounds = match.rounds().size();
            store.accept(play.id(), match);
        }
    }

    private void publish() {
        frame.set(new BoardFrame(
                shown.board(),
                presenter.frame(play.progress(), look.getValue().motion(), now()),
                seats.only().orElse(0)));
        int count = hud.count().get();
        hud.update(presenter.scores(), look.getValue());
        if (hud.count().get() != count && hud.count().get() > 0) {
            speaker.play(Sound.MENU);
        }
        phase.set(play.phase());
    }
}
