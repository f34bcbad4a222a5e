package snakefx.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import snakefx.common.RefusalException;
import snakefx.content.Setup;
import snakefx.content.ShortCode;

/**
 * A game to play, and the run to race in it if there is one.
 *
 * @param sender who played that run, if it is somebody's to beat
 */
public record Challenge(Setup setup, Optional<Replay> ghost, Optional<Sender> sender) {
    /** The levels that a text brings along may together have this many characters. */
    private static final int MOST_LEVEL_TEXT = 8 << 20;

    /** The player of a run, whose name is empty if it is not known, and what there is to beat. */
    public record Sender(String name, Performance performance) {}

    public static Challenge of(Setup setup) {
        return new Challenge(setup, Optional.empty(), Optional.empty());
    }

    /** Returns a replay's game with its seed, against that replay. */
    public static Challenge against(Replay run, String player) {
        return new Challenge(
                run.setup().withSeed(run.seed()),
                Optional.of(run),
                Optional.of(new Sender(player, Performance.of(run))));
    }

    /**
     * Reads the game of the first code in a text: one that holds a run, or else a plain one.
     *
     * @throws IllegalArgumentException with the cause, if the text has no valid code
     */
    public static Setup setupIn(String text) {
        return RunCode.findAll(text)
                .findFirst()
                .map(found -> found.run().setup())
                .orElseGet(() -> ShortCode.parse(text));
    }

    /**
     * Reads a code as {@link #setupIn} does. A run is played through, so its ghost has the end that it really comes to.
     */
    public static Challenge parse(String text) {
        return RunCode.findAll(text)
                .findFirst()
                .map(found -> played(found, done -> {}))
                .orElseGet(() -> of(ShortCode.parse(text)));
    }

    /**
     * Reads every run in a text, such as a whole chat, or else its plain code.
     *
     * @param onProgress gets the share that is played, from 0 to 1, and may end the work by throwing
     */
    public static List<Challenge> parseAll(String text, DoubleConsumer onProgress) {
        var found = new ArrayList<RunCode.Content>();
        int levelText = 0;
        for (RunCode.Content code : (Iterable<RunCode.Content>) RunCode.findAll(text)::iterator) {
            levelText += code.run()
                    .setup()
                    .level()
                    .map(level -> level.text().length())
                    .orElse(0);
            if (levelText > MOST_LEVEL_TEXT) {
                throw new RefusalException("code.many");
            }
            found.add(code);
        }
        return found.isEmpty()
                ? List.of(of(ShortCode.parse(text)))
                : IntStream.range(0, found.size())
                        .mapToObj(i -> played(found.get(i), done -> onProgress.accept((i + done) / found.size())))
                        .toList();
    }

    private static Challenge played(RunCode.Content claimed, DoubleConsumer onProgress) {
        var playback = new Playback(claimed.run());
        while (!playback.hasEnded()) {
            onProgress.accept(
                    (double) playback.game().steps() / claimed.run().end().steps());
            playback.runTo(playback.game().steps() + 1);
        }
        Replay run = playback.recording().replay();
        return run.end().steps() == 0
                ? of(run.setup())
                : new Challenge(
                        run.setup(),
                        Optional.of(run),
                        Optional.of(new Sender(claimed.name(), Performance.of(run.setup(), playback.game()))));
    }
}
