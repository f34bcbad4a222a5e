package snakefx.ui.screen.play;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.common.Choices;
import snakefx.content.Maze;
import snakefx.content.Setup;
import snakefx.content.look.Theme;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;
import snakefx.input.CommandTable;
import snakefx.input.GameCommand;
import snakefx.input.ScreenCommand;
import snakefx.player.Option;
import snakefx.player.ScoreBook;
import snakefx.profile.Store;
import snakefx.session.GameSession;
import snakefx.session.Phase;
import snakefx.session.PlayFlow;
import snakefx.session.RestartGuard;
import snakefx.session.Run;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.Animator;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.board.scene.MotionStyle;
import snakefx.ui.board.scene.Sprite;
import snakefx.ui.screen.base.MusicCue;
import snakefx.ui.screen.base.ScreenContext;
import snakefx.ui.screen.base.ViewModel;
import snakefx.ui.screen.board.Following;
import snakefx.ui.screen.board.LiveBoard;

/** The play screen. It runs whichever session its {@link PlayFlow} has, and makes a frame of it for each pulse. */
public final class PlayViewModel extends ViewModel {
    /** The time for which the board stays after a death. */
    private static final long AFTER_DEATH = MILLISECONDS.toNanos(500);

    /** The time for which the board stays after a win or a draw. */
    private static final long AFTER_WIN = MILLISECONDS.toNanos(1600);

    /** The screens that the play screen leads to. */
    public interface Routes {
        void settings();

        void back();

        void leave(Optional<Maze> selected);
    }

    private final PlayFlow flow;
    private final Runnable onFinished;
    private final Routes routes;
    private final ObservableValue<BoardLook> look;
    private final HudModel hud;
    private final Prompts prompts;
    private final Introductions introductions;
    private final PauseMenu pauseMenu;
    private final Following following;
    private final MouseSteering mouse = new MouseSteering();
    private final RestartGuard restartKey = new RestartGuard();
    private final ObjectProperty<Run> run = new SimpleObjectProperty<>();
    private final ObjectProperty<BoardFrame> frame = new SimpleObjectProperty<>();
    private final ObjectProperty<Phase> phase = new SimpleObjectProperty<>();
    private final IntegerProperty count = new SimpleIntegerProperty();

    private final DoubleProperty restartProgress = new SimpleDoubleProperty();
    private final BooleanProperty restartHeld = new SimpleBooleanProperty();
    private LiveBoard presenter;
    private Optional<Animator> ghost = Optional.empty();

    /** Creates the screen. {@code onFinished} runs once the game is over. */
    public PlayViewModel(
            ScreenContext context, PlayFlow flow, Store<ScoreBook> scores, Runnable onFinished, Routes routes) {
        super(context);
        this.flow = flow;
        this.onFinished = onFinished;
        this.routes = routes;
        Setup setup = flow.run().setup();
        look = lookIn(setup.theme());
        hud = new HudModel(words, flow.run(), observe(scores), look);
        prompts = new Prompts(words);
        List<TwistNote> notes = TwistNote.allOf(setup, words);
        pauseMenu = new PauseMenu(
                phase.map(it -> it == Phase.PAUSED),
                prompts.pausePosition(),
                new Reminders(notes, words),
                this::togglePause,
                this::restart,
                routes::settings,
                routes::back);
        introductions = new Introductions(session().phase() == Phase.READY ? notes : List.of(), context.settings());
        following = new Following(true);
        commandsDependOn(run, phase, pauseMenu.isOpen(), settings(), introductions.card());
        introductions.card().subscribe(card -> requestFrame());
        commandsDependOn(following.state());
        settings().subscribe(it -> requestFrame());
        beginRun();
    }

    HudModel hud() {
        return hud;
    }

    @Override
    public ObservableValue<BoardLook> look() {
        return look;
    }

    ObservableValue<BoardFrame> frame() {
        return frame;
    }

    ReadOnlyObjectProperty<Phase> phase() {
        return phase;
    }

    /** Returns the number of the countdown before play, or 0. */
    ReadOnlyIntegerProperty count() {
        return count;
    }

    Prompts prompts() {
        return prompts;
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

    ObservableValue<Boolean> restartHeld() {
        return restartHeld;
    }

    ReadOnlyDoubleProperty restartProgress() {
        return restartProgress;
    }

    ObservableValue<String> restartPrompt() {
        return restartHeld.map(any -> words.format("play.restart", labelOf(List.of(GameCommand.RESTART))));
    }

    void togglePause() {
        session().togglePause(now(), isOn(Option.COUNT_AFTER_PAUSE));
        accept(List.of());
    }

    void restart() {
        restartKey.release();
        flow.restart();
        beginRun();
    }

    MouseSteering mouse() {
        return mouse;
    }

    /** Starts a game that is ready, if the mouse steers. */
    void click() {
        if (isOn(Option.MOUSE_STEERING) && session().phase() == Phase.READY && !introductions.isShowing()) {
            GameView game = session().game();
            accept(session().steer(0, mouse.turn(game, 0).orElse(game.player().heading()), now()));
        }
    }

    @Override
    public ObservableValue<MusicCue> music() {
        return phase.map(now -> now == Phase.PAUSED ? MusicCue.PAUSE : MusicCue.WORLD);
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
        restartKey.release();
        session().pause();
        accept(List.of());
    }

    @Override
    protected void addCommands(CommandTable table) {
        if (introductions.isShowing()) {
            introductions.addCommands(table);
            table.on(ScreenCommand.BACK, this::leave).label(wayBack());
            return;
        }
        if (phase.get() == Phase.PAUSED) {
            pauseMenu.addCommands(table);
        } else {
            addSteering(table);
        }
        following.addCommands(table);
        table.on(GameCommand.PAUSE, this::togglePause);
        table.on(GameCommand.THEME, this::nextTheme);
        table.on(GameCommand.RESTART, this::pressRestart).onRelease(restartKey::release);
        table.on(ScreenCommand.BACK, phase.get() == Phase.READY ? this::leave : this::togglePause);
    }

    @Override
    protected boolean onFrame(long now) {
        if (restartKey.progress(now) >= 1) {
            restart();
        }
        GameSession session = session();
        if (session.isMoving() && isOn(Option.MOUSE_STEERING)) {
            mouse.turn(session.game(), 0).ifPresent(turn -> session.steer(0, turn, now));
        }
        introductions.advance(look.getValue().motion(), now);
        accept(session.advance(now));
        frame.set(picture(now));
        if (session.phase() == Phase.PAUSED) {
            prompts.placePause(frame.get());
        }
        publish();
        if (session.isOverFor(session.game().status() == Status.DEAD ? AFTER_DEATH : AFTER_WIN)) {
            onFinished.run();
            return false;
        }
        return session.isMoving()
                || session.phase() == Phase.OVER
                || presenter.isAnimating()
                || restartKey.held()
                || (introductions.isShowing() && look.getValue().hasEffects());
    }

    @Override
    protected void onClose() {
        flow.leave();
    }

    private GameSession session() {
        return flow.run().session();
    }

    private void leave() {
        routes.leave(flow.run().setup().kind().stop());
    }

    private String wayBack() {
        return flow.run().setup().kind().stop().isPresent() ? "hint.map" : "hint.menu";
    }

    private void addSteering(CommandTable table) {
        new SteeringCommands(settings().getValue())
                .addForOne(table, () -> session().game().player(), direction -> {
                    mouse.release();
                    accept(session().steer(0, direction, now()));
                });
        table.hint("pause.button", GameCommand.PAUSE);
        table.hint("pause.restart", GameCommand.RESTART);
        // The key for a large board leaves no room for this in the hint bar.
        if (!following.isOffered()) {
            table.hint("hint.theme", GameCommand.THEME);
        }
        table.hint("hint.mute", GameCommand.MUTE);
        table.hint(phase.get() == Phase.READY ? wayBack() : "hint.menu", ScreenCommand.BACK);
    }

    private void beginRun() {
        run.set(flow.run());
        presenter = new LiveBoard(session().game(), speaker);
        ghost = flow.run().ghost().filter(game -> isOn(Option.GHOST)).map(Animator::new);
        hud.begin(flow.run());
        publish();
        requestFrame();
    }

    /**
     * Updates the screen after anything that may have changed the session. {@code events} are those of the step that
     * was taken, if any.
     */
    private void accept(List<GameEvent> events) {
        presenter.accept(events, now());
        if (isOn(Option.SPLITS)) {
            hud.noteSplit(flow.run(), now());
        }
        flow.update(now());
        phase.set(session().phase());
        requestFrame();
    }

    /** Returns the frame to draw, with the ghost unless its replay has ended. */
    private BoardFrame picture(long now) {
        GameSession session = session();
        MotionStyle motion = look.getValue().motion();
        List<Sprite> own = presenter.frame(session.progress(), motion, now);
        boolean isRacing = flow.run()
                .ghost()
                .filter(game -> game.steps() == session.game().steps())
                .isPresent();
        return new BoardFrame(
                session.game().board(),
                ghost.filter(animator -> isRacing)
                        .map(animator -> animator.ghost(motion.glides() ? session.progress() : 1))
                        .map(faint ->
                                Stream.concat(own.stream(), faint.stream()).toList())
                        .orElse(own));
    }

    private void publish() {
        hud.update(flow.run(), presenter, now());
        prompts.update(flow.run(), settings().getValue(), gamepads.inUse().get());
        phase.set(session().phase());
        count.set(session().count());
        restartHeld.set(restartKey.held());
        restartProgress.set(restartKey.progress(now()));
    }

    /** Handles a press of the restart key. The key is ignored once the game is over, so that the result still opens. */
    private void pressRestart() {
        if (session().phase() != Phase.OVER) {
            restartKey.press(flow.guardsRestart(), now());
            if (restartKey.progress(now()) >= 1) {
                restart();
            }
            requestFrame();
        }
    }

    /**
     * Switches to the next theme. Reaching the mode's own theme clears the choice, so that every mode has its own theme
     * again.
     */
    private void nextTheme() {
        Theme next = Choices.step(List.of(Theme.values()), look.getValue().theme(), 1);
        Optional<Theme> choice =
                Optional.of(next).filter(theme -> theme != flow.run().setup().theme());
        changeSettings(old -> old.withTheme(choice));
        notifier.inform(words.format("play.theme", words.get("theme", next)));
    }
}
