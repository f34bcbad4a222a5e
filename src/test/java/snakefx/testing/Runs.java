package snakefx.testing;

import java.time.Instant;
import java.util.Map;
import snakefx.content.Category;
import snakefx.content.Mode;
import snakefx.content.Setup;
import snakefx.player.Score;
import snakefx.replay.Ending;

/** Entries for a score book. */
public final class Runs {
    public static final Instant NOON = Instant.parse("2026-03-14T12:00:00Z");
    public static final Category CLASSIC = Setup.of(Mode.CLASSIC).category();
    public static final Category MEADOW = Setup.of(Mode.MEADOW).category();

    private Runs() {}

    public static Score run(String id, int points) {
        return run(id, CLASSIC, points, 1000);
    }

    public static Score run(String id, Category category, int points, long millis) {
        return new Score(
                id, category, "Player", points, points + 3, points, millis, Ending.EDGE, 7, NOON, false, Map.of());
    }
}
