package snakefx.ui.replay;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import snakefx.engine.GameView;
import snakefx.run.Playback;
import snakefx.run.Survey;
import snakefx.ui.Later;
import snakefx.ui.audio.Speaker;
import snakefx.ui.render.Show;
import snakefx.ui.render.Sprite;

/** A replay in time: playing, its speed, and seeking. */
final class ReplayModel {
    private static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0);
    private static final double FASTEST_WITH_SOUND = 2;

    /** Time past this between two frames was a stall. */
    private static final long LONGEST_FRAME = MILLISECONDS.toNanos(250);

    private final Speaker speaker;
    private final Runnable onSought;
    private final AtomicInteger latestSeek = new AtomicInteger();
    private Survey survey;
    private Playback playback;
    private Show show;
    private int speed = SPEEDS.indexOf(1.0);
    private boolean playing;
    /** Whether playing stopped at the end, and not at the viewer's wish. */
    private boolean ranOut;

    private boolean seeking;
    private int step;
    private double progress;
    private long lastSeen;

    ReplayModel(Survey survey, Speaker output, long now, Runnable onSought) {
        this.onSought = onSought;
        this.speaker = sound -> {
            if (SPEEDS.get(speed) <= FASTEST_WITH_SOUND) {
                output.play(sound);
            }
        };
        open(survey, now);
    }

    /** Plays a run or a round from its start, at the speed that is set. */
    void open(Survey next, long now) {
        close();
        survey = next;
        playback = new Playback(next.replay());
        show = new Show(playback.game(), speaker);
        playing = true;
        ranOut = false;
        seeking = false;
        step = 0;
        progress = 1;
        lastSeen = now;
    }

    GameView game() {
        return playback.game();
    }

    List<Integer> scores() {
        return show.scores();
    }

    /** The step that is shown, or is being sought. */
    int step() {
        return step;
    }

    double speed() {
        return SPEEDS.get(speed);
    }

    boolean playing() {
        return playing;
    }

    /** Whether it has played to its end, and the effects there are over. */
    boolean ranOut() {
        return ranOut && !show.busy();
    }

    boolean busy() {
        return playing || show.busy();
    }

    void changeSpeed(int by) {
        speed = Math.max(0, Math.min(SPEEDS.size() - 1, speed + by));
    }

    void pause() {
        playing = false;
        ranOut = false;
    }

    /** At the end, playing starts again from the beginning. */
    void togglePlaying(long now) {
        playing = !playing;
        ranOut = false;
        lastSeen = now;
        if (playing && step == survey.steps()) {
            seek(0);
        }
    }

    /** Plays from the start on another thread. A later seek cancels an earlier one. */
    void seek(int target) {
        int wanted = Math.max(0, Math.min(survey.steps(), target));
        int ticket = latestSeek.incrementAndGet();
        step = wanted;
        seeking = true;
        Later.then(
                CompletableFuture.supplyAsync(
                        () -> new Playback(survey.replay()).runTo(wanted, () -> latestSeek.get() != ticket)),
                found -> {
                    if (latestSeek.get() == ticket) {
                        playback = found;
                        show = new Show(found.game(), speaker);
                        progress = 1;
                        seeking = false;
                        onSought.run();
                    }
                });
    }

    void close() {
        latestSeek.incrementAndGet();
    }

    /** Lets time pass, and returns what to draw. */
    List<Sprite> advance(boolean glides, long now) {
        long elapsed = Math.min(LONGEST_FRAME, now - lastSeen);
        lastSeen = now;
        if (playing && !seeking) {
            progress += speed() * elapsed / MILLISECONDS.toNanos(game().stepMillis());
            while (progress > 1 && !playback.ended()) {
                progress--;
                show.accept(playback.step(), now);
            }
            step = game().steps();
            playing = progress < 1 || !playback.ended();
            ranOut = !playing;
            progress = Math.min(1, progress);
        }
        return show.frame(progress, glides, now);
    }
}
