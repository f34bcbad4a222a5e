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
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import snakefx.content.Theme;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.Status;
import snakefx.input.CommandTable;
import snakefx.input.GameCommand;
import snakefx.input.ScreenCommand;
import snakefx.player.Option;
import snakefx.player.ScoreBook;
import snakefx.profile.Store;
import snakefx.replay.Replay;
import snakefx.session.GameSession;
import snakefx.session.Phase;
import snakefx.session.PlayFlow;
import snakefx.session.RestartGuard;
import snakefx.session.Run;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.Animator;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.board.scene.GamePresenter;
import snakefx.ui.board.scene.MotionStyle;
import snakefx.ui.board.scene.Sprite;
import snakefx.ui.screen.Choices;
import snakefx.ui.screen.ScreenContext;
import snakefx.ui.screen.ViewModel;

/** The play screen. It runs whichever session its {@link PlayFlow} has, and makes a frame of it for each pulse. */
public final class PlayViewModel extends ViewModel {
    /** The time for which the board stays after a death. */
    private static final long AFTER_DEATH = MILLISECONDS.toNanos(500);

    /** The time for which the board stays after a win or a draw. */
    private static final long AFTER_WIN = MILLISECONDS.toNanos(1600);

    private final PlayFlow flow;
    private final Runnable onFinished;
    private final Runnable onLeave;
    private final ObservableValue<BoardLook> look;
    private final HudModel hud;
    private final RestartGuard restartKey = new RestartGuard();
    private final ObjectProperty<Run> run = new SimpleObjectProperty<>();
    private final ObjectProperty<BoardFrame> frame = new SimpleObjectProperty<>();
    private final ObjectProperty<Phase> phase = new SimpleObjectProperty<>();
    private final IntegerProperty count = new SimpleIntegerProperty();
    private final StringProperty prompt = new SimpleStringProperty("");
    private final ObjectProperty<Pos> promptPosition = new SimpleObjectProperty<>(Pos.CENTER);
    private final DoubleProperty restartProgress = new SimpleDoubleProperty();
    private final BooleanProperty restartHeld = new SimpleBooleanProperty();
    private GamePresenter presenter;
    private Optional<Animator> ghost = Optional.empty();

    /**
     * Creates the screen. {@code onFinished} runs once the flow's last game is over, and {@code onLeave} runs if the
     * player leaves before that.
     */
    public PlayViewModel(
            ScreenContext context, PlayFlow flow, Store<ScoreBook> scores, Runnable onFinished, Runnable onLeave) {
        super(context);
        this.flow = flow;
        this.onFinished = onFinished;
        this.onLeave = onLeave;
        look = lookIn(flow.run().setup().mode().theme());
        hud = new HudModel(words, flow.run(), observe(scores), look);
        commandsDependOn(run, phase, settings());
        look.subscribe(it -> requestFrame());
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

    /** Returns what the board says, such as which key starts the game, or an empty string. */
    ReadOnlyStringProperty prompt() {
        return prompt;
    }

    /** Returns where the prompt and the countdown stand, which is away from the head. */
    ObservableValue<Pos> promptPosition() {
        return promptPosition;
    }

    /** Returns the rules of the twists before the start, and an empty string at other times. */
    ObservableValue<String> rules() {
        return phase.map(
                now -> now == Phase.READY ? phrases.rules(run.get().setup().twists()) : "");
    }

    ObservableValue<Boolean> restartHeld() {
        return restartHeld;
    }

    ReadOnlyDoubleProperty restartProgress() {
        return restartProgress;
    }

    String restartPrompt() {
        return words.format("play.restart", keyLabels().of(GameCommand.RESTART));
    }

    String pauseKey() {
        return keyLabels().of(GameCommand.PAUSE);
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

    void leave() {
        onLeave.run();
    }

    @Override
    public void onInactive() {
        restartKey.release();
        session().pause();
        accept(List.of());
    }

    @Override
    protected void addCommands(CommandTable table) {
        if (phase.get() == Phase.PAUSED) {
            table.hint("hint.choose", ScreenCommand.UP, ScreenCommand.DOWN);
            table.hint("hint.confirm", ScreenCommand.CONFIRM);
            table.hint("pause.resume", GameCommand.PAUSE);
        } else {
            steering().addTo(table, (seat, direction) -> accept(session().steer(seat, direction, now())));
            table.hint("pause.button", GameCommand.PAUSE);
            // The keys of two people leave no room for these in the hint bar.
            if (session().people().size() == 1) {
                table.hint("pause.restart", GameCommand.RESTART);
                table.hint("hint.theme", GameCommand.THEME);
            }
            table.hint("hint.mute", GameCommand.MUTE);
            table.hint("hint.menu", ScreenCommand.BACK);
        }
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
        accept(session.advance(now));
        frame.set(picture(now));
        publish();
        if (session.isOverFor(session.game().status() == Status.DEAD ? AFTER_DEATH : AFTER_WIN)) {
            if (!flow.startNextRun()) {
                onFinished.run();
                return false;
            }
            beginRun();
            return true;
        }
        return session.isMoving() || session.phase() == Phase.OVER || presenter.isAnimating() || restartKey.held();
    }

    @Override
    protected void onClose() {
        flow.leave();
    }

    private GameSession session() {
        return flow.run().session();
    }

    private SteeringCommands steering() {
        return new SteeringCommands(flow.run(), settings().getValue());
    }

    private void beginRun() {
        run.set(flow.run());
        presenter = new GamePresenter(session().game(), speaker);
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
        GameSession session = session();
        GameView game = session.game();
        hud.update(flow, presenter.scores(), now());
        phase.set(session.phase());
        count.set(session.count());
        restartHeld.set(restartKey.held());
        restartProgress.set(restartKey.progress(now()));
        String before = prompt.get();
        prompt.set(promptText());
        if (session.phase() != Phase.RUNNING || !prompt.get().equals(before)) {
            boolean headIsHigh = game.player().head().y() < game.board().size().height() / 2;
            Pos away = headIsHigh ? Pos.BOTTOM_CENTER : Pos.TOP_CENTER;
            promptPosition.set(game.snakes().size() > 1 ? Pos.CENTER : away);
        }
    }

    private String promptText() {
        if (session().phase() != Phase.READY) {
            return session().phase() == Phase.RUNNING && session().game().isUnwinnable()
                    ? words.format("play.unwinnable", keyLabels().of(GameCommand.RESTART))
                    : "";
        }
        List<Replay> rounds = flow.match().rounds();
        if (!rounds.isEmpty()) {
            return words.format("match.next", phrases.outcome(rounds.get(rounds.size() - 1)), rounds.size() + 1);
        }
        if (flow.run().setup().isMatch()) {
            return words.get("match.ready");
        }
        String keys = keyLabels().of(steering().ofASinglePlayer());
        return keys.equals(words.get("keys.arrows")) ? words.get("play.ready") : words.format("play.ready.keys", keys);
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
        Optional<Theme> choice = Optional.of(next)
                .filter(theme -> theme != flow.run().setup().mode().theme());
        changeSettings(old -> old.withTheme(choice));
        notifier.inform(words.format("play.theme", words.get("theme", next)));
    }
}
