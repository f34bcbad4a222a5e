package snakefx.ui.board;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import java.util.function.BooleanSupplier;
import snakefx.engine.state.GameView;
import snakefx.ui.audio.Speaker;

/** The pace of a game that is watched and not played: a speed to choose, and as many steps a frame as that takes. */
public final class Tempo {
    private static final double FASTEST_WITH_SOUND = 2;

    /** Time past this between two frames was a stall. */
    private static final long LONGEST_FRAME = MILLISECONDS.toNanos(250);

    private final List<Double> speeds;
    private int choice;
    private double progress = 1;
    private long lastSeen;

    /** It starts at the game's own speed, which must be among the speeds. */
    public Tempo(List<Double> speeds) {
        this.speeds = speeds;
        this.choice = speeds.indexOf(1.0);
    }

    public double speed() {
        return speeds.get(choice);
    }

    public boolean varies() {
        return speeds.size() > 1;
    }

    public void changeSpeed(int by) {
        choice = Math.max(0, Math.min(speeds.size() - 1, choice + by));
    }

    /** How much of the last step's time has passed, from 0 to 1. */
    public double progress() {
        return progress;
    }

    /** Silent at the higher speeds. */
    public Speaker muffled(Speaker output) {
        return sound -> {
            if (speed() <= FASTEST_WITH_SOUND) {
                output.play(sound);
            }
        };
    }

    /** The time until now does not count. */
    public void skipTo(long now) {
        lastSeen = now;
    }

    public void finishStep() {
        progress = 1;
    }

    /** Takes the steps that are due, until {@code step} tells that it has none. The time left is then lost. */
    public void advance(long now, GameView game, BooleanSupplier step) {
        progress += speed() * Math.min(LONGEST_FRAME, now - lastSeen) / MILLISECONDS.toNanos(game.stepMillis());
        lastSeen = now;
        while (progress > 1 && step.getAsBoolean()) {
            progress--;
        }
        progress = Math.min(1, progress);
    }
}
