package snakefx.run;

import java.util.List;

/**
 * What playing a replay through once shows of it.
 *
 * @param apples the steps in which one was eaten
 * @param differences see {@link Replay#differencesFrom}
 */
public record Survey(Replay replay, int steps, List<Integer> apples, List<String> differences) {
    /** Of one run, or of each round of a match. */
    public static List<Survey> of(List<Replay> rounds) {
        return rounds.stream().map(Survey::of).toList();
    }

    private static Survey of(Replay replay) {
        Playback played = Playback.toEnd(replay);
        return new Survey(replay, played.game().steps(), played.recording().appleSteps(), played.differences());
    }
}
