package snakefx.replay;

import java.util.Optional;
import snakefx.content.ChallengeCode;
import snakefx.content.Setup;

/** A game to play, and the run to race in it if there is one. */
public record Challenge(Setup setup, Optional<Replay> ghost) {
    public static Challenge of(Setup setup) {
        return new Challenge(setup, Optional.empty());
    }

    /**
     * Reads the code that stands anywhere in a text: one that holds a run, or else a plain one. A run is played
     * through, so its ghost has the end that it really comes to.
     *
     * @throws IllegalArgumentException with the cause, if the text has no valid code
     */
    public static Challenge parse(String text) {
        return RunCode.find(text)
                .map(run -> new Challenge(run.setup(), Optional.of(run)))
                .orElseGet(() -> of(ChallengeCode.parse(text)));
    }
}
