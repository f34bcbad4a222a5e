package snakefx.ui.screen.board;

import java.util.List;
import java.util.Optional;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import snakefx.content.Setup;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;
import snakefx.input.CommandTable;
import snakefx.input.ScreenCommand;
import snakefx.session.GameSession;
import snakefx.text.Words;
import snakefx.ui.audio.GameSounds;
import snakefx.ui.audio.Speaker;
import snakefx.ui.board.BoardView;
import snakefx.ui.board.paint.BoardLook;
import snakefx.ui.board.scene.Animator;
import snakefx.ui.board.scene.BoardFrame;
import snakefx.ui.board.scene.MotionStyle;
import snakefx.ui.board.scene.Sprite;

/**
 * The picture and the sounds of a game that runs. The engine eats at the start of a step, while the drawn head is still
 * a cell away, so such a step's events are held until the two touch.
 */
public final class LiveBoard {
    /** The part of a step after which the drawn head reaches an apple. */
    private static final double CONTACT = 0.25;

    private record Step(List<GameEvent> events, List<Integer> scores, int apples) {}

    private final ObservableValue<BoardLook> look;
    private final Speaker speaker;
    private final ObjectProperty<BoardFrame> frame = new SimpleObjectProperty<>();
    private final BooleanProperty isLarge = new SimpleBooleanProperty();
    private final BooleanProperty follows = new SimpleBooleanProperty();
    private int followed;
    private Optional<ArenaScene> arena = Optional.empty();
    private GameView game;
    private Animator animator;
    private GameSounds sounds;
    private Optional<Step> held;
    private Step shown;
    private int steps;
    private boolean isReplaced;

    public LiveBoard(GameView game, ObservableValue<BoardLook> look, Speaker speaker) {
        this.look = look;
        this.speaker = speaker;
        begin(game);
    }

    /** Shows another game or another position at once, with no effect left from the last. */
    public void begin(GameView next) {
        game = next;
        animator = new Animator(game);
        sounds = new GameSounds(speaker);
        held = Optional.empty();
        shown = stepOf(List.of());
        steps = game.steps();
    }

    /** Goes on with a game that may be a corrected copy of the last. The effects that are under way go on too. */
    public void goOnWith(GameView corrected) {
        isReplaced |= !corrected.equals(game);
        game = corrected;
        animator.replaceGame(corrected);
    }

    /** Follows a snake over a board that is too large to play whole, until the player chooses to see it all. */
    public void follow(int snake) {
        followed = snake;
        follows.set(true);
    }

    /** Names the snakes, if the game that has just begun is an arena. */
    public void dress(Setup setup, Words words) {
        arena = ArenaScene.of(setup, game, words);
    }

    public void attach(BoardView view) {
        view.bind(look, frame);
        isLarge.bind(view.largeProperty());
        view.followsProperty().bind(follows);
    }

    public ObservableValue<BoardFrame> frame() {
        return frame;
    }

    public boolean isLarge() {
        return isLarge.get();
    }

    /** Returns the values that {@link #addCommands} depends on. */
    public Observable[] state() {
        return new Observable[] {isLarge, follows};
    }

    public void addCommands(CommandTable table) {
        if (isLarge()) {
            table.on(ScreenCommand.WHOLE_BOARD, () -> follows.set(!follows.get()))
                    .label(follows.get() ? "hint.whole-board" : "hint.follow");
        }
    }

    /** Takes the events of the game's last step. With no new step and no event, it does nothing. */
    public void accept(List<GameEvent> events, long now) {
        if (steps == game.steps() && events.isEmpty() && !isReplaced) {
            return;
        }
        steps = game.steps();
        isReplaced = false;
        showHeldStep(now);
        held = Optional.of(stepOf(events));
        if (events.stream().noneMatch(LiveBoard::waitsForContact)) {
            showHeldStep(now);
        }
    }

    /** Lets time pass in a session that is only watched, and draws its game. */
    public void advance(GameSession session, long now) {
        accept(session.advance(now), now);
        draw(session.progress(), List.of(), now);
    }

    /** Draws the game part of the way through its last step, with some further sprites over it. */
    public void draw(double progress, List<Sprite> over, long now) {
        MotionStyle motion = look.getValue().motion();
        if (progress >= CONTACT || !motion.glides()) {
            showHeldStep(now);
        }
        List<Sprite> sprites = animator.frame(progress, motion, now);
        sprites.addAll(over);
        var plain = new BoardFrame(game.board(), sprites, followed, animator.shake(motion, now));
        frame.set(arena.map(scene -> scene.dress(plain, game)).orElse(plain));
    }

    /** Returns each snake's score, counting only the apples that the player has seen it eat. */
    public List<Integer> scores() {
        return shown.scores();
    }

    /** Returns how many apples the player has seen the first snake eat. */
    public int apples() {
        return shown.apples();
    }

    public boolean isAnimating() {
        return animator.isAnimating();
    }

    private static boolean waitsForContact(GameEvent event) {
        return event instanceof GameEvent.AppleEaten
                || event instanceof GameEvent.Caught
                || event instanceof GameEvent.TwistEvent;
    }

    private Step stepOf(List<GameEvent> events) {
        return new Step(
                events,
                game.snakes().stream().map(SnakeView::score).toList(),
                game.player().applesEaten());
    }

    private void showHeldStep(long now) {
        held.ifPresent(step -> {
            animator.showStep(step.events(), now);
            step.events().stream()
                    .filter(event -> arena.isEmpty() || ArenaScene.isHeard(event, game))
                    .forEach(event -> sounds.react(event, game.steps()));
            for (int snake = 0; snake < scores().size(); snake++) {
                int gain = step.scores().get(snake) - scores().get(snake);
                if (gain > 0) {
                    animator.showGain(snake, gain, now);
                }
            }
            shown = step;
        });
        held = Optional.empty();
    }
}
