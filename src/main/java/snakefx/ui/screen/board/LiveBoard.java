package snakefx.ui.screen.board;

import java.util.List;
import java.util.Optional;
import snakefx.engine.state.GameEvent;
import snakefx.engine.state.GameView;
import snakefx.engine.state.SnakeView;
import snakefx.ui.audio.GameSounds;
import snakefx.ui.audio.Speaker;
import snakefx.ui.board.scene.Animator;
import snakefx.ui.board.scene.MotionStyle;
import snakefx.ui.board.scene.Sprite;

/**
 * Produces the sprites and the sounds of one game. The engine eats at the start of a step, while the drawn head is
 * still a cell away, so such a step's events are held until the two touch.
 */
public final class LiveBoard {
    /** The part of a step after which the drawn head reaches an apple. */
    private static final double CONTACT = 0.25;

    private record Step(List<GameEvent> events, List<Integer> scores, int apples) {}

    private GameView game;
    private final Animator animator;
    private final GameSounds sounds;
    private Optional<Step> held = Optional.empty();
    private List<Integer> scores;
    private int apples;
    private int steps;
    private boolean isReplaced;

    public LiveBoard(GameView game, Speaker speaker) {
        this.game = game;
        this.animator = new Animator(game);
        this.sounds = new GameSounds(speaker);
        this.scores = engineScores();
        this.apples = game.player().applesEaten();
        this.steps = game.steps();
    }

    /** Goes on with a corrected copy of the game. The effects that are under way go on too. */
    public void replaceGame(GameView corrected) {
        game = corrected;
        isReplaced = true;
        animator.replaceGame(corrected);
    }

    /** Takes the events of the game's last step. With no new step and no event, it does nothing. */
    public void accept(List<GameEvent> events, long now) {
        if (steps == game.steps() && events.isEmpty() && !isReplaced) {
            return;
        }
        steps = game.steps();
        isReplaced = false;
        showHeldStep(now);
        held = Optional.of(new Step(events, engineScores(), game.player().applesEaten()));
        if (events.stream().noneMatch(LiveBoard::waitsForContact)) {
            showHeldStep(now);
        }
    }

    public List<Sprite> frame(double progress, MotionStyle motion, long now) {
        if (progress >= CONTACT || !motion.glides()) {
            showHeldStep(now);
        }
        return animator.frame(progress, motion, now);
    }

    /** Returns each snake's score, counting only the apples that the player has seen it eat. */
    public List<Integer> scores() {
        return scores;
    }

    /** Returns how many apples the player has seen the first snake eat. */
    public int apples() {
        return apples;
    }

    public boolean isAnimating() {
        return animator.isAnimating();
    }

    private static boolean waitsForContact(GameEvent event) {
        return event instanceof GameEvent.AppleEaten || event instanceof GameEvent.TwistEvent;
    }

    private List<Integer> engineScores() {
        return game.snakes().stream().map(SnakeView::score).toList();
    }

    private void showHeldStep(long now) {
        held.ifPresent(step -> {
            animator.showStep(step.events(), now);
            step.events().forEach(event -> sounds.react(event, game.steps()));
            for (int snake = 0; snake < scores.size(); snake++) {
                int gain = step.scores().get(snake) - scores.get(snake);
                if (gain > 0) {
                    animator.showGain(snake, gain, now);
                }
            }
            scores = step.scores();
            apples = step.apples();
        });
        held = Optional.empty();
    }
}
