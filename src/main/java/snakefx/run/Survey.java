package snakefx.run;

import java.util.ArrayList;
import java.util.List;
import snakefx.engine.GameEvent;

/**
 * What playing a replay through once shows of it.
 *
 * @param apples the steps in which one was eaten
 * @param differences see {@link Replay#differencesFrom}
 */
public record Survey(Replay replay, int steps, List<Integer> apples, List<String> differences) {
    public static Survey of(Replay replay) {
        var playback = new Playback(replay);
        var apples = new ArrayList<Integer>();
        while (!playback.ended()) {
            for (GameEvent event : playback.step()) {
                if (event instanceof GameEvent.AppleEaten) {
                    apples.add(playback.game().steps());
                }
            }
        }
        return new Survey(replay, playback.game().steps(), apples, playback.differences());
    }
}
