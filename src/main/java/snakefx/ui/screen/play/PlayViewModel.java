package snakefx.ui.screen.play;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import snakefx.common.Choices;
import snakefx.content.Arena;
import snakefx.content.Maze;
import snakefx.content.Setup;
import snakefx.content.look.Theme;
import snakefx.engine.grid.Input;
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
import snakefx.ui.audio.Music;
import snakefx.ui.board.scene.Animator;
import snakefx.ui.board.scene.Sprite;
import snakefx.ui.screen.base.ScreenContext;

/** The play screen. It runs whichever session its {@link PlayFlow} has, and makes a frame of it for each pulse. */
public final class PlayViewModel extends SteeredViewModel {
    /** The time for which the board stays after a death. */
    private static final long AFTER_DEATH = MILLISECONDS.toNanos(500);

    /** The time for which the board stays after a win or a draw. */
    private static final long AFTER_WIN = MILLISECONDS.toNanos(1600);

    /** The time for which the board stays if more play follows. The last step is drawn to its end in it. */
    private static final long BEFORE_MORE = MILLISECONDS.toNanos(180);

    /** The screens that the play screen leads to. */
    public interface Routes {
        void play(Setup setup);

        void settings();

        void back();

        void leave(Optional<Maze> selected);
    }

    private final PlayFlow flow;
    private final Runnable onFinished;
    private final Routes routes;

    private final HudModel hud;
    private final Prompts prompts;

    private final RestartGuard restartKey = new RestartGuard();

    private final DoubleProperty restartProgress = new SimpleDoubleProperty();
    private final BooleanProperty restartHeld = new SimpleBooleanProperty();

    private Optional<Animator> ghost = Optional.empty();

    /** Creates the screen. {@code onFinished} runs once the game is over. */
    public PlayViewModel(
            ScreenContext context, PlayFlow flow, Store<ScoreBook> scores, Runnable onFinished, Routes routes) {
        super(
                context,
                flow.run().setup(),
                flow.run().game(),
                LocalSeats.ofOne(0),
                flow.run().session().phase() == Phase.READY);
        this.flow = flow;
        this.onFinished = onFinished;
        this.routes = routes;
        hud = new HudModel(words, flow.run(), observe(scores), look());
        prompts = new Prompts(words);
        beginRun();
    }

    HudModel hud() {
        return hud;
    }

    Prompts prompts() {
        return prompts;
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

    @Override
    GameView game() {
        return session().game();
    }

    @Override
    void steer(int seat, Input key) {
        accept(session().steer(seat, key, now()));
    }

    @Override
    void openSettings() {
        routes.settings();
    }

    @Override
    void leave() {
        routes.back();
    }

    @Override
    void togglePause() {
        session().togglePause(now(), isOn(Option.COUNT_AFTER_PAUSE));
        accept(List.of());
    }

    @Override
    void restart() {
        restartKey.release();
        flow.restart();
        beginRun();
    }

    @Override
    boolean canRestart() {
        return flow.canRestart();
    }

    /** Starts a game that is ready, if the mouse steers. */
    void click() {
        if (isOn(Option.MOUSE_STEERING) && session().phase() == Phase.READY && !introductions.isShowing()) {
            steer(0, mouse.turn(game(), 0).orElse(game().player().heading()));
        }
    }

    @Override
    public void onInactive() {
        restartKey.release();
        session().pause();
        accept(List.of());
    }

    @Override
    public Optional<Music> ownMusic() {
        return flow.run().setup().objective().music().map(Music::new);
    }

    @Override
    void addOwnCommands(CommandTable table) {
        boolean isReady = phase.get() == Phase.READY;
        Optional<Maze> stop = flow.run().setup().kind().stop().filter(Maze::isOnAMap);
        if (!introductions.isShowing()) {
            table.on(GameCommand.PAUSE, this::togglePause);
            table.on(GameCommand.THEME, this::nextTheme);
            table.on(GameCommand.RESTART, this::pressRestart).onRelease(restartKey::release);
        }

        Optional<Arena> toChange = flow.run()
                .setup()
                .kind()
                .arena()
                .filter(any -> isReady && flow.run().sender().isEmpty());
        toChange.ifPresent(arena -> addChoices(arena, table));
        if (!introductions.isShowing() && !isPaused.getValue() && toChange.isEmpty()) {
            addHints(table);
        }
        table.on(ScreenCommand.BACK, isReady ? () -> routes.leave(stop) : this::togglePause);
        if (!isPaused.getValue()) {
            table.hint(isReady && stop.isPresent() ? "hint.map" : "hint.menu", ScreenCommand.BACK);
        }
    }

    @Override
    boolean advance(long now) {
        if (restartKey.progress(now) >= 1) {
            restart();
        }
        GameSession session = session();
        accept(session.advance(now));
        board.draw(session.progress(), ghostSprites(), now);
        publish();
        if (session.isOverFor(
                flow.leadsOn() ? BEFORE_MORE : game().status() == Status.DEAD ? AFTER_DEATH : AFTER_WIN)) {
            onFinished.run();
            return false;
        }
        return session.phase().isMoving() || session.phase() == Phase.OVER || board.isAnimating() || restartKey.held();
    }

    @Override
    protected void onClose() {
        flow.leave();
    }

    private GameSession session() {
        return flow.run().session();
    }

    private void addHints(CommandTable table) {
        table.hint("pause.button", GameCommand.PAUSE);
        if (canRestart()) {
            table.hint("pause.restart", GameCommand.RESTART);
        }
        // The keys for a large board and for the dash leave no room for these in the hint bar.
        if (!board.isLarge() && !game().usesDashKey()) {
            table.hint("hint.theme", GameCommand.THEME);
        }
        if (!board.isLarge() || !game().usesDashKey()) {
            table.hint("hint.mute", GameCommand.MUTE);
        }
    }

    private void addChoices(Arena arena, CommandTable table) {
        table.on(
                        ScreenCommand.NEXT_CROWD,
                        () -> routes.play(arena.withNextCrowd().setup()))
                .label("arena.hint.bots");
        table.on(
                        ScreenCommand.NEXT_STRENGTH,
                        () -> routes.play(arena.withNextLevel().setup()))
                .label("arena.hint.level");
    }

    private void beginRun() {
        board.begin(game());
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
        board.accept(events, now());
        if (isOn(Option.SPLITS)) {
            hud.noteSplit(flow.run(), now());
        }
        flow.update(now());
        phase.set(session().phase());
        requestFrame();
    }

    /** Returns the ghost, unless its replay has ended. */
    private List<Sprite> ghostSprites() {
        boolean isRacing = flow.run()
                .ghost()
                .filter(raced -> raced.steps() == game().steps())
                .isPresent();
        return ghost.filter(any -> isRacing)
                .map(animator -> animator.ghost(
                        look().getValue().theme().glides() ? session().progress() : 1))
                .orElse(List.of());
    }

    private void publish() {
        hud.update(flow.run(), board, now());
        prompts.update(
                flow.run(),
                settings().getValue(),
                steeringKeys(),
                gamepads.inUse().get());
        phase.set(session().phase());
        count.set(session().count());
        restartHeld.set(restartKey.held());
        restartProgress.set(restartKey.progress(now()));
    }

    /** Handles a press of the restart key. The key is ignored once the game is over, so that the result still opens. */
    private void pressRestart() {
        if (session().phase() != Phase.OVER && canRestart()) {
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
        Theme next = Choices.step(List.of(Theme.values()), look().getValue().theme(), 1);
        Optional<Theme> choice =
                Optional.of(next).filter(theme -> theme != flow.run().setup().theme());
        changeSettings(old -> old.withTheme(choice));
        notifier.inform(words.format("play.theme", words.get("theme", next)));
    }
}
