package snakefx.replay;

import java.util.List;

/**
 * What playing a replay through once shows of it.
 *
 * @param apples the steps in which one was eaten
 * @param differences see {@link Replay#differencesFrom}
 */
public record ReplaySummary(Replay replay, int steps, List<Integer> apples, List<String> differences) {
    /** Of one run, or of each round of a match. */
    public static List<ReplaySummary> of(List<Replay> rounds) {
        return rounds.stream().map(ReplaySummary::of).toList();
    }

    private static ReplaySummary of(Replay replay) {
        Playback played = Playback.toEnd(replay);
        return new ReplaySummary(
                replay, played.game().steps(), played.recording().appleSteps(), played.differences());
    }
}
