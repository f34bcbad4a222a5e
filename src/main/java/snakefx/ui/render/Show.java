package snakefx.ui.render;

import java.util.List;
import snakefx.engine.GameEvent;
import snakefx.engine.GameView;
import snakefx.ui.audio.GameSounds;
import snakefx.ui.audio.Speaker;

/**
 * What the player sees and hears of one game. The engine eats an apple at the start of a step, while the drawn head is
 * still a cell away, so such a step's events are held until the two touch.
 */
public final class Show {
    /** The part of a step after which the snout reaches an apple. */
    private static final double CONTACT = 0.25;

    private final GameView game;
    private final Animator animator;
    private final GameSounds sounds;
    private List<GameEvent> held = List.of();
    private int heldScore;
    private int score;

    public Show(GameView game, Speaker speaker) {
        this.game = game;
        this.animator = new Animator(game);
        this.score = game.player().score();
        this.sounds = new GameSounds(speaker);
    }

    public void accept(List<GameEvent> events, long now) {
        if (events.isEmpty()) {
            return;
        }
        release(now);
        held = events;
        heldScore = game.player().score();
        if (events.stream().noneMatch(GameEvent.AppleEaten.class::isInstance)) {
            release(now);
        }
    }

    public List<Sprite> frame(double progress, boolean glides, long now) {
        if (progress >= CONTACT || !glides) {
            release(now);
        }
        return animator.frame(progress, glides, now);
    }

    /** The score as far as its apples have been seen to go. */
    public int score() {
        return score;
    }

    public boolean busy() {
        return animator.busy();
    }

    private void release(long now) {
        if (!held.isEmpty()) {
            animator.reveal(held, now);
            held.forEach(event -> sounds.react(event, game.steps()));
            score = heldScore;
            held = List.of();
        }
    }
}
