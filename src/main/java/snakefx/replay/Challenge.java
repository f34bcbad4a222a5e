package snakefx.replay;

import java.util.Optional;
import java.util.function.DoubleConsumer;
import snakefx.content.Setup;
import snakefx.content.ShortCode;

/** A game to play, and the run to race in it if there is one. */
public record Challenge(Setup setup, Optional<Replay> ghost) {
    public static Challenge of(Setup setup) {
        return new Challenge(setup, Optional.empty());
    }

    /** Returns a replay's game with its seed, against that replay. */
    public static Challenge against(Replay run) {
        return new Challenge(run.setup().withSeed(run.seed()), Optional.of(run));
    }

    /**
     * Reads the game of the code that stands anywhere in a text: one that holds a run, or else a plain one.
     *
     * @throws IllegalArgumentException with the cause, if the text has no valid code
     */
    public static Setup setupIn(String text) {
        return RunCode.find(text).map(Replay::setup).orElseGet(() -> ShortCode.parse(text));
    }

    public static Challenge parse(String text) {
        return parse(text, done -> {});
    }

    /**
     * Reads a code as {@link #setupIn} does. A run is played through, so its ghost has the end that it really comes to.
     *
     * @param onProgress gets the share that is played, from 0 to 1, and may end the work by throwing
     */
    public static Challenge parse(String text, DoubleConsumer onProgress) {
        return RunCode.find(text)
                .map(claimed -> {
                    var playback = new Playback(claimed);
                    while (!playback.hasEnded()) {
                        onProgress.accept(
                                (double) playback.game().steps() / claimed.end().steps());
                        playback.runTo(playback.game().steps() + 1);
                    }
                    Replay run = playback.recording().replay();
                    return new Challenge(
                            run.setup(),
                            Optional.of(run).filter(any -> run.end().steps() > 0));
                })
                .orElseGet(() -> of(ShortCode.parse(text)));
    }
}
