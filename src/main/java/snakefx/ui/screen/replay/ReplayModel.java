package snakefx.ui.screen.replay;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import snakefx.engine.Game;
import snakefx.engine.state.GameView;
import snakefx.replay.ReplayIndex;
import snakefx.ui.audio.Speaker;
import snakefx.ui.board.GamePresenter;
import snakefx.ui.board.MotionStyle;
import snakefx.ui.board.Sprite;
import snakefx.ui.board.Tempo;
import snakefx.ui.screen.Later;

/** A replay in time: playing, its speed, and seeking. */
final class ReplayModel {
    private static final List<Double> SPEEDS = List.of(0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0);

    private final Tempo tempo = new Tempo(SPEEDS);
    private final Speaker speaker;
    private final Runnable onSought;
    private final AtomicInteger latestSeek = new AtomicInteger();
    private ReplayIndex survey;
    private Game game;
    private GamePresenter show;
    private boolean playing;
    /** Whether playing stopped at the end, and not at the viewer's wish. */
    private boolean ranOut;

    private boolean seeking;
    private int step;

    ReplayModel(ReplayIndex survey, Speaker output, long now, Runnable onSought) {
        this.onSought = onSought;
        this.speaker = tempo.muffled(output);
        open(survey, now);
    }

    /** Plays a run or a round from its start, at the speed that is set. */
    void open(ReplayIndex next, long now) {
        close();
        survey = next;
        game = next.replay().newGame();
        show = new GamePresenter(game, speaker);
        playing = true;
        ranOut = false;
        seeking = false;
        step = 0;
        tempo.finishStep();
        tempo.skipTo(now);
    }

    GameView game() {
        return game;
    }

    List<Integer> scores() {
        return show.scores();
    }

    /** The step that is shown, or is being sought. */
    int step() {
        return step;
    }

    double speed() {
        return tempo.speed();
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
        tempo.changeSpeed(by);
    }

    void pause() {
        playing = false;
        ranOut = false;
    }

    /** At the end, playing starts again from the beginning. */
    void togglePlaying(long now) {
        playing = !playing;
        ranOut = false;
        tempo.skipTo(now);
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
        Later.then(CompletableFuture.supplyAsync(() -> gameAt(wanted)), found -> {
            if (latestSeek.get() == ticket) {
                game = found;
                show = new GamePresenter(found, speaker);
                tempo.finishStep();
                seeking = false;
                onSought.run();
            }
        });
    }

    void close() {
        latestSeek.incrementAndGet();
    }

    /** Lets time pass, and returns what to draw. */
    List<Sprite> advance(MotionStyle motion, long now) {
        if (playing && !seeking) {
            tempo.advance(now, game(), () -> takeStep(now));
            step = game().steps();
            playing = tempo.progress() < 1 || hasMore();
            ranOut = !playing;
        }
        tempo.skipTo(now);
        return show.frame(tempo.progress(), motion, now);
    }

    private boolean takeStep(long now) {
        boolean more = hasMore();
        show.accept(more ? game.step(survey.sources()) : List.of(), now);
        return more;
    }

    private boolean hasMore() {
        return game.steps() < survey.steps();
    }

    private Game gameAt(int wanted) {
        try {
            return survey.seek(wanted);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
